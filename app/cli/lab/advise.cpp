#include "app/cli/lab/lab_command.h"
#include "app/render/reports/report_export.h"
#include "core/lab/advice/advisor.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/lab/report_file.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

QJsonObject counselJson(const lab::Counsel& counsel) {
    const auto name = [](const std::optional<DeckEntry>& entry) {
        return entry ? QJsonValue(qs(entry->name)) : QJsonValue();
    };
    QJsonArray swaps;
    for (const lab::Swap& swap : counsel.swaps)
        swaps.append(QJsonObject{{"out", name(swap.out)},
                                 {"in", name(swap.in)},
                                 {"count", swap.count},
                                 {"gain", swap.gain.value},
                                 {"interval", QJsonArray{swap.gain.low, swap.gain.high}}});
    QJsonArray completion;
    for (const DeckEntry& entry : counsel.completion)
        completion.append(QJsonObject{{"in", qs(entry.name)}, {"count", entry.count}});
    return {{"swaps", swaps},
            {"completion", completion},
            {"win_rate", counsel.winRate.value},
            {"interval", QJsonArray{counsel.winRate.low, counsel.winRate.high}},
            {"bot", qs(lab::botLabel(counsel.method.bot, counsel.method.searchSteps))},
            {"games", qint64{counsel.method.games}}};
}

Result<std::set<CardRef>> lockedCards(const Invocation& call, const Deck& deck) {
    std::set<CardRef> locked;
    for (const QString& name : call.values("lock")) {
        ORBAT_TRY(const Card* card, cardOf(call, name));
        bool held = false;
        for (const DeckEntry& entry : deck.main) {
            if (entry.name == card->name) {
                locked.insert(entry.card);
                held = true;
            }
        }
        if (!held)
            return fail(msg("Lab", "“%1” cannot be locked, as it is not in the deck.").arg(card->name));
    }
    return locked;
}

Result<Exit> runAdvise(Invocation& call) {
    ORBAT_TRY(const Deck deck, call.deck(call.arguments().front()));
    ORBAT_TRY(const lab::Study study, studyOf(call, deck.format, lab::defaultAdviceGames, lab::mostStudyGames));
    ORBAT_TRY(const std::vector<Deck> field, fieldOf(call, call.values("against"), study.format));
    ORBAT_TRY(const std::set<CardRef> locked, lockedCards(call, deck));
    if (call.has("output"))
        ORBAT_CHECK(deckFileBytes(call.value("output"), deck,
                                  *study.catalogue)); // A wrong extension fails now, not after the run.
    if (call.has("report"))
        ORBAT_CHECK(lab::checkReportPath(call.value("report")));

    ORBAT_TRY(const lab::Counsel counsel, call.console().withProgress([&](Progress& progress) {
        return lab::advise(study, deck, field, locked, progress);
    }));
    if (call.has("output"))
        ORBAT_CHECK(writeDeckFile(call.value("output"), counsel.improved(), *study.catalogue));
    if (call.has("report"))
        ORBAT_CHECK(lab::exportReport(counsel.report(), call.value("report")));
    if (!call.json()) {
        printReport(call.console(), counsel.report());
        return Exit::Done;
    }
    if (const Message why = counsel.overrun(); !why.empty())
        call.console().warn(why);
    call.console().printJson(lab::withUnplayed(counselJson(counsel), counsel.unplayed));
    return Exit::Done;
}

} // namespace

Command adviseCommand() {
    return {
        "advise",
        msg("Lab", "Propose swaps that win more, and complete an unfinished deck"),
        {deckArgument()},
        withRunOptions({opponentsOption(),
                        {"lock", "CARD", msg("Lab", "Cards that must stay"), Occurs::AnyNumber},
                        {"games", "N", msg("Lab", "The most games in all; by default %1").arg(lab::defaultAdviceGames)},
                        botOption(),
                        fileOption("output", msg("Lab", "Write the improved deck"), {Content::Deck}),
                        fileOption("report", msg("Lab", "Also write the report to a file"), {Content::Report})}),
        runAdvise};
}

} // namespace orbat::cli
