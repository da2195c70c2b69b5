#include "core/lab/balance/balance.h"
#include "app/cli/lab/lab_command.h"
#include "app/render/exporting/painted_set_export.h"
#include "core/cards/fields/cells.h"
#include "database/formats/lab/report_file.h"
#include "database/formats/sets/set_identity.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

QJsonObject balanceJson(const lab::Balance& balance) {
    QJsonArray edits;
    for (const lab::Repricing& repricing : balance.repricings()) {
        const lab::CardEdit& edit = repricing.edit;
        const auto valueIn = [&](const Card& card) {
            const QString text = qs(cellText(card, edit.field));
            return isNumberField(edit.field) ? QJsonValue(text.toInt()) : QJsonValue(text);
        };
        edits.append(lab::withEstimate({{"card", qs(edit.before.name)},
                                        {"field", qs(spell(edit.field))},
                                        {"from", valueIn(edit.before)},
                                        {"to", valueIn(edit.after)}},
                                       "gain", repricing.gain));
    }
    const lab::Standing& best = balance.standings.front();
    return lab::withEstimate({{"edits", edits}, {"faction", qs(best.faction)}}, "win_rate", best.winRate);
}

Result<> writeEditedSet(const Invocation& call, const CataloguePtr& cards, const std::string& set, bool dryRun) {
    Progress progress;
    ORBAT_TRY(const SetExported exported,
              exportSetFile(call.value("output"), cards,
                            {.setId = set, .pictures = call.library().pictures().source(), .dryRun = dryRun},
                            progress));
    if (!dryRun)
        call.console().warn(exported.warnings);
    return {};
}

Result<Exit> runBalance(Invocation& call) {
    ORBAT_TRY(const std::string set, findSetId(*call.catalogue(), call.arguments().front().toStdString()));
    ORBAT_TRY(const lab::Study study, studyOf(call, standardFormat, lab::defaultBalanceGames));
    ORBAT_TRY(const std::vector<Deck> field, fieldOf(call, call.values("against"), study.format));
    if (call.has("output")) // A wrong file fails now, not after the run.
        ORBAT_CHECK(writeEditedSet(call, study.catalogue, set, true));
    ORBAT_TRY(const lab::Balance balance, call.console().withProgress([&](Progress& progress) {
        return lab::balanceSet(study, set, field, progress);
    }));
    if (call.has("output"))
        ORBAT_CHECK(writeEditedSet(call, balance.edited(), set, false));
    return deliverAnswer(call, balance.report(), balanceJson(balance));
}

} // namespace

Command balanceCommand() {
    return {"balance",
            msg("Lab", "Say how a set’s factions fare, and propose edits to its unfair cards"),
            {{"SET", msg("Lab", "The id of a set in the library")}},
            withRunOptions({opponentsOption(), gamesInAllOption(lab::defaultBalanceGames), botOption(),
                            fileOption("output", msg("Lab", "Write the set with the edits made"), {Content::Cards}),
                            reportOption()}),
            runBalance};
}

} // namespace orbat::cli
