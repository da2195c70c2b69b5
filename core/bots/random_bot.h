#pragma once

#include "core/engine/game.h"

namespace orbat {

template <Game G>
struct RandomBot {
    using Action = typename G::Action;

    Action choose(const typename G::View& /*view*/, std::span<const Action> legal, Random& random) const {
        return legal[random.below(legal.size())];
    }
};

} // namespace orbat
