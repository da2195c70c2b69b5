#include "database/formats/games/known_games.h"

#include "core/games/battle/game.h"
#include "core/games/battle/table/rulebook.h"
#include "core/games/blitzkrieg/game.h"
#include "core/games/blitzkrieg/table/rulebook.h"
#include "core/games/hoi/match/match.h"
#include "core/games/hoi/rulebook.h"
#include "core/support/try.h"
#include "database/formats/boards/board_files.h"

#include <array>

namespace orbat {

std::span<const KnownGame> knownGames() {
    static constexpr std::array games{
        KnownGame{hoi::Game::id, hoi::Game::rulesVersion, hoi::rulebook, hoi::startMatch},
        KnownGame{blitzkrieg::Game::id, blitzkrieg::Game::rulesVersion, blitzkrieg::rulebook, startBlitzkrieg, true},
        KnownGame{battle::Game::id, battle::Game::rulesVersion, battle::rulebook, startBattle, true},
    };
    return games;
}

std::vector<std::string_view> knownGameIds() {
    std::vector<std::string_view> ids;
    for (const KnownGame& game : knownGames())
        ids.push_back(game.id);
    return ids;
}

const KnownGame* findGame(std::string_view id) {
    for (const KnownGame& game : knownGames())
        if (game.id == id)
            return &game;
    return nullptr;
}

Result<std::unique_ptr<Match>> openMatch(const SavedGame& game) {
    const KnownGame* known = findGame(game.game);
    if (known == nullptr)
        return fail(msg("SavedGame", "Orbat knows no game called “%1”.").arg(game.game),
                    suggestWord(game.game, knownGameIds()));
    if (game.rulesVersion != known->rulesVersion)
        return fail(
            msg("SavedGame", "The game was played under version %1 of the rules, and this Orbat has version %2.")
                .arg(game.rulesVersion)
                .arg(known->rulesVersion),
            msg("SavedGame", "Open it with the version of Orbat that saved it."));
    ORBAT_TRY(std::unique_ptr<Match> match, known->start(game));
    ORBAT_CHECK(match->playAll(game.moves));
    return match;
}

} // namespace orbat
