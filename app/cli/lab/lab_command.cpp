#include "app/cli/lab/lab_command.h"

#include "app/cli/lab/commands.h"
#include "app/render/reports/report_export.h"
#include "app/render/reports/report_text.h"
#include "core/decks/card_lookup.h"
#include "core/decks/resolve.h"
#include "core/lab/advice/race.h"
#include "core/text/folding.h"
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

/// The newest of that name.
Result<Deck> keptVersion(const Invocation& call, const StoredDeck& stored, const std::string& label) {
    ORBAT_TRY(const std::vector<DeckVersion> versions, call.library().decks().versions(stored.id));
    std::vector<Message> labels;
    for (const DeckVersion& version : versions) {
        if (fold(version.label) == fold(label)) {
            Deck deck = resolveDeck(version.deck, *call.catalogue()).deck;
            deck.name = stored.deck.name + '@' + version.label;
            return deck;
        }
        labels.push_back(msg("Decks", "“%1”").arg(version.label));
    }
    return fail(msg("Lab", "“%1” has no version “%2”.").arg(stored.deck.name).arg(label),
                labels.empty() ? msg("Lab", "It has no kept versions. Keep one on the builder’s Versions page.")
                               : msg("Lab", "Its versions are %1.").arg(Message::joined(std::move(labels))));
}

void printSection(Console& console, const lab::Section& section) {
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
}

} // namespace

Commands labCommands() {
    return {oddsCommand(),   simulateCommand(), mergeCommand(), reportCommand(),
            adviseCommand(), compareCommand(),  buildCommand(), balanceCommand()};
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

Option pairingGamesOption() {
    return {
        "games", "N",
        msg("Lab", "Games for each pairing of decks; by default %1 with the expert bot").arg(lab::defaultPairingGames)};
}

Option gamesInAllOption(std::int64_t byDefault) {
    return {"games", "N", msg("Lab", "The most games in all; by default %1 with the expert bot").arg(byDefault)};
}

Option reportOption() {
    return fileOption("report", msg("Lab", "Also write the report to a file"), {Content::Report});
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

Result<lab::Study> studyOf(const Invocation& call, std::string_view format, std::int64_t expertGames) {
    if (call.has("report"))
        ORBAT_CHECK(lab::checkReportPath(call.value("report")));
    lab::Study study{call.catalogue()};
    ORBAT_TRY(study.format, call.format(format));
    ORBAT_TRY(study.bot, botNamed(call.value("bot", qs(spell(study.bot)))));
    ORBAT_TRY(study.games, call.integer("games", lab::usualGames(expertGames, study.bot), 1, lab::mostStudyGames));
    ORBAT_TRY(study.seed, call.seed(study.seed));
    ORBAT_TRY(study.threads, threadsOf(call));
    ORBAT_TRY(study.searchSteps, searchStepsOf(call));
    return study;
}

Result<Deck> deckOrVersion(const Invocation& call, const QString& argument) {
    Result<Deck> plain = call.deck(argument);
    if (plain || !argument.contains('@'))
        return plain;
    ORBAT_TRY(const std::vector<StoredDeck> decks, call.library().decks().all());
    // Names and labels may hold an "@" themselves.
    for (qsizetype at = argument.lastIndexOf('@'); at > 0; at = argument.lastIndexOf('@', at - 1))
        for (const StoredDeck& stored : decks)
            if (fold(stored.deck.name) == fold(argument.left(at).toStdString()))
                return keptVersion(call, stored, argument.mid(at + 1).toStdString());
    return plain;
}

Result<std::vector<Deck>> fieldOf(const Invocation& call, const QStringList& names, const Format& format) {
    std::vector<Deck> decks;
    for (const QString& name : names) {
        ORBAT_TRY(Deck deck, deckOrVersion(call, name));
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
    console.print(report.answer);
    if (report.method)
        console.print(describe(*report.method));
    for (const Message& finding : report.findings)
        console.print(finding);
    for (const lab::Proposal& proposal : report.proposals) {
        console.print();
        console.print(lab::proposalText(proposal));
        console.print("  " + worded(proposal.why));
    }
    for (const lab::Section& section : report.sections) {
        if (section.repeatsProposals)
            continue;
        printSection(console, section);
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

Result<Exit> deliverAnswer(const Invocation& call, const lab::Report& report, const QJsonObject& more) {
    if (call.has("report"))
        ORBAT_CHECK(lab::exportReport(report, call.value("report")));
    if (!call.json()) {
        printReport(call.console(), report);
        return Exit::Done;
    }
    if (const Message why = lab::overrunOf(*report.method);
        !why.empty() && report.method->budget == lab::Budget::AtMost)
        call.console().warn(why);
    QJsonObject json = lab::reportJson(report);
    for (auto entry = more.begin(); entry != more.end(); ++entry)
        json.insert(entry.key(), entry.value());
    call.console().printJson(json);
    return Exit::Done;
}

} // namespace orbat::cli
