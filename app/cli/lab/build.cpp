#include "app/cli/lab/lab_command.h"
#include "core/lab/building/builder.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/lab/report_file.h"

#include <QJsonArray>

namespace orbat::cli {
namespace {

QJsonObject buildJson(const lab::Build& build, const Catalogue& catalogue) {
    QJsonArray decks;
    for (const lab::BuiltDeck& built : build.decks)
        decks.append(lab::withEstimate({{"name", qs(built.deck.name)},
                                        {"style", qs(built.style.english())},
                                        {"list", qs(deckListText(built.deck, catalogue))}},
                                       "win_rate", built.winRate));
    return lab::withEstimate({{"decks", decks}}, "win_rate", build.decks.front().winRate);
}

Result<Exit> runBuild(Invocation& call) {
    ORBAT_TRY(const lab::Study study, studyOf(call, standardFormat, lab::defaultBuildGames));
    ORBAT_TRY(const std::vector<Deck> field, fieldOf(call, call.values("against"), study.format));
    Pile locked;
    for (const QString& text : call.values("lock")) {
        ORBAT_TRY(locked.emplace_back(), lab::parseLock(*study.catalogue, text.toStdString()));
    }
    const QString path = call.value("output");
    if (call.has("output")) { // A wrong file fails now, not after the run.
        ORBAT_CHECK(deckFileBytes(path, {}, *study.catalogue));
        ORBAT_CHECK(checkDestination(path));
    }
    ORBAT_TRY(const lab::Build build, call.console().withProgress([&](Progress& progress) {
        return lab::buildDecks(study, slug(call.value("faction").toStdString()), locked, field, progress);
    }));
    if (call.has("output"))
        ORBAT_CHECK(writeDeckFile(path, build.decks.front().deck, *study.catalogue));
    return deliverAnswer(call, build.report, buildJson(build, *study.catalogue));
}

} // namespace

Command buildCommand() {
    return {"build",
            msg("Lab", "Find strong legal decks for a faction, from nothing"),
            {},
            withRunOptions(
                {{"faction", "ID", msg("Lab", "The faction to build for"), Occurs::Once},
                 {"lock", "CARD", msg("Lab", "Cards to build around; “5 Tiger I” gives the copies"), Occurs::AnyNumber},
                 opponentsOption(),
                 gamesInAllOption(lab::defaultBuildGames),
                 botOption(),
                 fileOption("output", msg("Lab", "Write the best deck"), {Content::Deck}),
                 reportOption()}),
            runBuild};
}

} // namespace orbat::cli
