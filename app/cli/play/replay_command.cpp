#include "app/cli/play/commands.h"
#include "app/cli/play/match_output.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/invocation.h"
#include "app/common/text.h"
#include "core/support/try.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"

namespace orbat::cli {
namespace {

Result<Exit> runReplay(Invocation& call) {
    ORBAT_TRY(const SavedGame game, readSavedGameFile(call.arguments().first()));
    ORBAT_TRY(const std::unique_ptr<Match> match, openMatch(game));
    const Seat viewer = game.players[0] == PlayerKind::Goldfish ? 1 : 0;
    Console& console = call.console();
    if (call.json()) {
        QJsonObject json{{"game", qs(game.game)},
                         {"moves", static_cast<qint64>(match->length())},
                         {"sandbox", game.sandbox},
                         {"outcome", outcomeJson(*match)},
                         {"view", sketchJson(match->sketch(viewer))}};
        if (call.has("log"))
            json["events"] = logJson(match->log(std::nullopt));
        console.printJson(json);
        return Exit::Done;
    }
    if (call.has("log"))
        printLog(console, match->log(std::nullopt));
    console.print(msgPlural("Play", "Checked %n move(s).").count(static_cast<std::int64_t>(match->length())));
    printSketch(console, match->sketch(viewer));
    console.print(standing(*match));
    return Exit::Done;
}

} // namespace

Command replayCommand() {
    return {.name = "replay",
            .summary = msg("Play", "Check a saved game move by move and print its end"),
            .arguments = {{"FILE", msg("Play", "A saved game"), Occurs::Once, {Content::SavedGame}}},
            .options = {{"log", {}, msg("Play", "Print the whole log too")}},
            .run = runReplay,
            .opensLibrary = false};
}

} // namespace orbat::cli
