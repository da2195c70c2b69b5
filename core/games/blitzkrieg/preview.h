#pragma once

#include "core/games/blitzkrieg/game.h"

#include <vector>

namespace orbat::blitzkrieg {

/// What an action would do, as far as the player can know beforehand.
struct Preview {
    Position position;
    std::vector<Message> lines;
};

/// `action` must be legal, and the viewer's own.
Preview preview(const Game& game, const View& view, Action action);

} // namespace orbat::blitzkrieg
