#include "app/cli/lab/lab_command.h"
#include "core/lab/studies/comparison.h"
#include "core/lab/studies/series.h"
#include "database/formats/lab/report_file.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

Result<Exit> runCompare(Invocation& call) {
    ORBAT_TRY(const Deck first, deckOrVersion(call, call.arguments()[0]));
    ORBAT_TRY(const Deck second, deckOrVersion(call, call.arguments()[1]));
    ORBAT_TRY(const lab::Study study, studyOf(call, first.format, lab::defaultPairingGames));
    call.warnIfIllegal(first, study.format);
    call.warnIfIllegal(second, study.format);
    ORBAT_TRY(const std::vector<Deck> field, fieldOf(call, call.values("against"), study.format));
    const std::vector<Deck> opponents =
        call.has("against") ? field : lab::opponentsOf(second, lab::opponentsOf(first, field));
    ORBAT_TRY(const lab::Comparison comparison, call.console().withProgress([&](Progress& progress) {
        return lab::compareDecks(study, first, second, opponents, progress);
    }));
    const lab::Contrast& all = comparison.all;
    const QJsonObject json{{"why", qs(comparison.why.english())},
                           {"win_rates", QJsonArray{all.before.estimate().value, all.after.estimate().value}}};
    const lab::Estimate unknown{all.gain.value(), -1, 1};
    return deliverAnswer(call, comparison.report,
                         lab::withEstimate(json, "gain", all.gain.count < 2 ? unknown : all.gain.estimate()));
}

} // namespace

Command compareCommand() {
    const Argument deck{"DECK",
                        msg("Lab", "A deck file or code, a deck in the library, or NAME@VERSION for a kept version"),
                        Occurs::Once,
                        {Content::Deck}};
    return {"compare",
            msg("Lab", "Play two decks on the same seeds, and say which wins more and why"),
            {deck, deck},
            withRunOptions({opponentsOption(), pairingGamesOption(), botOption(), reportOption()}),
            runCompare};
}

} // namespace orbat::cli
