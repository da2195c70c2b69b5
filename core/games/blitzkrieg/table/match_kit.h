#pragma once

#include "core/engine/match_of.h"
#include "core/games/blitzkrieg/game.h"

namespace orbat::blitzkrieg {

MatchKit<Game> matchKit();

} // namespace orbat::blitzkrieg
