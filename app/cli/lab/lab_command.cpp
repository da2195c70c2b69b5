#include "app/cli/lab/lab_command.h"

#include "app/cli/lab/commands.h"
#include "app/render/reports/report_export.h"
#include "app/render/reports/report_text.h"
#include "core/decks/card_lookup.h"
#include "core/decks/resolve.h"
#include "database/formats/lab/report_file.h"

#include <QtMath>

namespace orbat::cli {

namespace {

/// Whole percentages, the interval rounded outwards.
QString compactShare(const lab::Estimate& share) {
    return QStringLiteral("%1 (%2…%3)")
        .arg(qRound(share.value * 100))
        .arg(qFloor(share.low * 100))
        .arg(qCeil(share.high * 100));
}

} // namespace

Commands labCommands() {
    return {oddsCommand(), simulateCommand(), mergeCommand(), reportCommand(), adviseCommand()};
}

std::vector<Option> withRunOptions(std::vector<Option> own) {
    own.push_back({"seed", "S", msg("Lab", "The same seed gives the same result; by default 1")});
    own.push_back({"threads", "T", msg("Lab", "By default one for each core; the result is the same for any number")});
    own.push_back({"steps", "N", msg("Lab", "Limit the search bot to N steps a decision: quicker, and weaker")});
    own.push_back({"format", "ID", msg("Lab", "The format to play by; by default the deck’s")});
    return own;
}

Option botOption() {
    return {"bot", "BOT", msg("Lab", "Who plays: %1").arg(listOf(allBots(), usualBot))};
}

Option opponentsOption() {
    return deckOption("against", msg("Lab", "The opponents; by default the built-in decks"), Occurs::AnyNumber);
}

Result<PlayerKind> botNamed(const QString& name) {
    const std::vector<PlayerKind> bots = allBots();
    const std::vector<std::string_view> words = wordsOf(bots);
    const std::string word = name.trimmed().toStdString();
    if (const std::optional<std::size_t> index = findWord(word, words))
        return bots[*index];
    return fail(msg("Lab", "There is no bot “%1”.").arg(word), suggestWord(word, words));
}

Result<int> threadsOf(const Invocation& call) {
    ORBAT_TRY(const std::int64_t threads, call.integer("threads", 0, 1, 1024));
    return static_cast<int>(threads);
}

Result<std::int64_t> searchStepsOf(const Invocation& call) {
    return call.integer("steps", 0, 1, 1'000'000'000);
}

Result<lab::Study> studyOf(const Invocation& call, std::string_view format, std::int64_t defaultGames,
                           std::int64_t mostGames) {
    lab::Study study{call.catalogue()};
    ORBAT_TRY(study.format, call.format(format));
    ORBAT_TRY(study.bot, botNamed(call.value("bot", qs(spell(study.bot)))));
    ORBAT_TRY(study.games, call.integer("games", defaultGames, 1, mostGames));
    ORBAT_TRY(study.seed, call.seed(study.seed));
    ORBAT_TRY(study.threads, threadsOf(call));
    ORBAT_TRY(study.searchSteps, searchStepsOf(call));
    return study;
}

Result<std::vector<Deck>> fieldOf(const Invocation& call, const QStringList& names, const Format& format) {
    std::vector<Deck> decks;
    for (const QString& name : names) {
        ORBAT_TRY(Deck deck, call.deck(name));
        call.warnIfIllegal(deck, format);
        decks.push_back(std::move(deck));
    }
    if (names.isEmpty()) {
        ORBAT_TRY(const std::vector<StoredDeck> stored, call.library().decks().all());
        for (const StoredDeck& deck : stored)
            if (deck.builtIn)
                decks.push_back(resolveDeck(deck.deck, *call.catalogue()).deck);
    }
    return decks;
}

Result<const Card*> cardOf(const Invocation& call, const QString& name) {
    ORBAT_TRY(const FoundCard found, lookUpCard(*call.catalogue(), name.toStdString()));
    if (!found.warning.empty())
        call.console().warn(found.warning);
    return found.card;
}

void printReport(Console& console, const lab::Report& report) {
    console.print(report.title);
    if (report.method)
        console.print(describe(*report.method));
    for (const Message& finding : report.findings)
        console.print(finding);
    for (const lab::Section& section : report.sections) {
        console.print();
        console.print(section.title);
        // A heat map with names above it and decimals in it would be far wider than a terminal.
        const bool compact = section.plot == lab::Plot::HeatMap;
        QStringList header;
        for (const lab::Column& column : section.columns)
            header.append(compact && !header.isEmpty() ? QString::number(header.size()) : worded(column.title));
        std::vector<QStringList> rows;
        for (const lab::Row& row : section.rows) {
            QStringList& texts = rows.emplace_back();
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                const auto* estimate = std::get_if<lab::Estimate>(&row.cells[column]);
                texts.append(compact && estimate
                                 ? compactShare(*estimate)
                                 : lab::cellText(lab::shownCell(row, column), section.columns[column].unit));
            }
            if (compact)
                texts.front().prepend(QString::number(rows.size()) + ' ');
        }
        console.printTable(header, rows);
        if (!section.note.empty())
            console.print(section.note);
        if (!report.unplayed.empty())
            console.print(report.unplayed.note());
    }
}

Result<Exit> deliverReport(const Invocation& call, const lab::Report& report) {
    if (call.has("output"))
        ORBAT_CHECK(lab::exportReport(report, call.value("output")));
    if (call.json())
        call.console().printJson(lab::reportJson(report));
    else
        printReport(call.console(), report);
    return Exit::Done;
}

} // namespace orbat::cli
