#pragma once

#include "core/engine/match_of.h"
#include "core/games/battle/game.h"

namespace orbat::battle {

MatchKit<Game> matchKit();

} // namespace orbat::battle
