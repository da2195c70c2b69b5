#pragma once

#include "core/lab/runs/simulate.h"

namespace orbat::lab {

struct BoardRun {
    GamePlayer play;
    std::array<Message, 2> seats; // The game's own names for them.
};

/// Sets bots up to play Blitzkrieg! or Battle on the text of a board or scenario.
Result<BoardRun> boardRun(std::string_view game, const std::string& board, std::array<PlayerKind, 2> bots,
                          std::uint64_t seed);

} // namespace orbat::lab
