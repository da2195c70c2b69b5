#pragma once

#include "core/engine/host.h"
#include "core/games/blitzkrieg/game.h"

namespace orbat::blitzkrieg {

MatchKit<Game> matchKit();

} // namespace orbat::blitzkrieg
