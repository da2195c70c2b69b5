#pragma once

#include "core/games/hoi/table/foresight.h"

namespace orbat::hoi {

/// What speaks for a legal action, from facts that the player can check on the table.
Message reasonFor(const Foresight& sight, const State& known, Action action);

} // namespace orbat::hoi
