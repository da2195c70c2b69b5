#include "app/cli/lab/lab_command.h"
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
        swaps.append(lab::withEstimate(
            {{"out", name(swap.out)}, {"in", name(swap.in)}, {"count", swap.count}, {"why", qs(swap.why.english())}},
            "gain", swap.gain));
    QJsonArray completion;
    for (const DeckEntry& entry : counsel.completion)
        completion.append(QJsonObject{{"in", qs(entry.name)}, {"count", entry.count}});
    QJsonObject json{{"swaps", swaps}, {"completion", completion}};
    if (counsel.jointGain)
        json.insert("together", lab::withEstimate({}, "gain", *counsel.jointGain));
    return lab::withEstimate(json, "win_rate", counsel.winRate);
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
    ORBAT_TRY(const Deck deck, deckOrVersion(call, call.arguments().front()));
    ORBAT_TRY(lab::Study study, studyOf(call, deck.format, lab::defaultAdviceGames));
    ORBAT_TRY(const std::vector<Deck> field, fieldOf(call, call.values("against"), study.format));
    ORBAT_TRY(const std::set<CardRef> locked, lockedCards(call, deck));
    if (call.has("output"))
        ORBAT_CHECK(deckFileBytes(call.value("output"), deck,
                                  *study.catalogue)); // A wrong extension fails now, not after the run.
    study.stream = [&call, told = false](const lab::Report& first) mutable {
        if (!first.proposals.empty() && !std::exchange(told, true))
            call.console().warn(first.answer);
    };

    ORBAT_TRY(const lab::Counsel counsel, call.console().withProgress([&](Progress& progress) {
        return lab::advise(study, deck, field, locked, progress);
    }));
    if (call.has("output"))
        ORBAT_CHECK(writeDeckFile(call.value("output"), counsel.improved(), *study.catalogue));
    return deliverAnswer(call, counsel.report(), counselJson(counsel));
}

} // namespace

Command adviseCommand() {
    return {"advise",
            msg("Lab", "Propose swaps that win more, and complete an unfinished deck"),
            {deckArgument()},
            withRunOptions({opponentsOption(),
                            {"lock", "CARD", msg("Lab", "Cards that must stay"), Occurs::AnyNumber},
                            gamesInAllOption(lab::defaultAdviceGames),
                            botOption(),
                            fileOption("output", msg("Lab", "Write the improved deck"), {Content::Deck}),
                            reportOption()}),
            runAdvise};
}

} // namespace orbat::cli
