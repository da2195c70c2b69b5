#pragma once

#include "core/engine/game.h"
#include "core/support/fixed_vector.h"
#include "core/support/progress.h"

#include <functional>

namespace orbat {

/// Actions of one seat that can be made one after the other. A plan never runs past the end of a step.
template <class Action>
using PlanOf = FixedVector<Action, 64>;

/// Any bot of one game, as hosts and the lab use it. It keeps nothing between decisions, so it can take over any
/// position, on many threads at once.
template <Game G>
struct Bot {
    /// Gives at least one action for the seat to act. If `stop` is cancelled it returns soon, with a plan that is legal
    /// but may be poor.
    std::function<void(const typename G::State& state, std::uint64_t luck, const Progress& stop,
                       PlanOf<typename G::Action>& plan)>
        decide;
    bool plansAhead = false; // Whether a plan can hold more than one action.
};

/// Seeds what a bot leaves to chance after so many moves of a game. As it depends on nothing else, the bot decides
/// alike in the lab and at the table, also after a rewind. The game's seed is inverted to keep it apart from the deal.
constexpr std::uint64_t luckAt(std::uint64_t gameSeed, std::size_t moves) {
    return deriveSeed(~gameSeed, moves);
}

} // namespace orbat
