#pragma once

#include "core/engine/host.h"
#include "core/games/battle/game.h"

namespace orbat::battle {

MatchKit<Game> matchKit();

} // namespace orbat::battle
