#pragma once

#include "core/games/hoi/game.h"

namespace orbat::hoi {

/// Whether a position and events that came from outside hold all that views, legality and wording rely on: each card,
/// effect, seat and place exists, each number is small, and the step has what it asks about. It cannot tell whether the
/// host played by the rules.
bool makesSense(const Game& game, const State& seen, Seat viewer, const Events& events);

} // namespace orbat::hoi
