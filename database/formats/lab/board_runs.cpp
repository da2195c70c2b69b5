#include "database/formats/lab/board_runs.h"

#include "core/games/battle/names.h"
#include "core/games/battle/table/match_kit.h"
#include "core/games/blitzkrieg/names.h"
#include "core/games/blitzkrieg/table/match_kit.h"
#include "core/support/try.h"
#include "database/formats/boards/board_yaml.h"
#include "database/formats/boards/scenario_yaml.h"

namespace orbat::lab {

Result<BoardRun> boardRun(std::string_view game, const std::string& board, std::array<PlayerKind, 2> bots,
                          std::uint64_t seed) {
    if (game == battle::Game::id) {
        ORBAT_TRY(battle::Scenario scenario, battle::readScenario(board, "board"));
        return BoardRun{
            playerOf(std::make_shared<const battle::Game>(std::move(scenario)), battle::matchKit(), bots, seed),
            {battle::sideName(0), battle::sideName(1)}};
    }
    ORBAT_TRY(blitzkrieg::Board layout, blitzkrieg::readBoard(board, "board"));
    return BoardRun{
        playerOf(std::make_shared<const blitzkrieg::Game>(std::move(layout)), blitzkrieg::matchKit(), bots, seed),
        {blitzkrieg::sideName(0), blitzkrieg::sideName(1)}};
}

} // namespace orbat::lab
