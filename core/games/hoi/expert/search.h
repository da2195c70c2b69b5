#pragma once

#include "core/games/hoi/expert/expert_bot.h"
#include "core/support/progress.h"

namespace orbat::hoi {

/// The `search` bot. The plans that the expert likes best run a `race` through many imagined worlds, in which they are
/// played on for some rounds. The expert's own plan is the favourite, so with few steps this plays as the expert does.
void search(const ExpertBot& expert, const View& view, Random& random, std::int64_t steps, const Progress& stop,
            Plan& actions);

} // namespace orbat::hoi
