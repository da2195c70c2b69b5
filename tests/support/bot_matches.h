#pragma once

#include "core/games/hoi/expert/make_bot.h"

namespace orbat::test {

/// Plays a game as the lab does. `bots` are by seat, and `observe(state, action)` sees each action before it is
/// applied.
template <class Observer = NoObserver>
Outcome playBots(const hoi::Game& game, const std::array<const Bot<hoi::Game>*, 2>& bots, std::uint64_t seed,
                 Observer observe = {}) {
    const Progress never;
    hoi::State state = game.start(seed);
    PlanOf<hoi::Action> plan;
    for (std::size_t moves = 0; !state.outcome;) {
        bots[state.toAct]->decide(state, luckAt(seed, moves), never, plan);
        for (std::size_t made = 0; made < plan.size() && (made == 0 || game.planHolds(state, plan[made])); ++made) {
            observe(std::as_const(state), plan[made]);
            game.apply(state, plan[made]);
            ++moves;
        }
    }
    return *state.outcome;
}

struct Score {
    int games = 0;
    int wins = 0;
    int draws = 0;

    /// Plays so many deals, each from both seats. The score is that of `own`.
    void add(const hoi::Game& game, const Bot<hoi::Game>& own, const Bot<hoi::Game>& other, int deals) {
        for (int played = 0; played < 2 * deals; ++played, ++games) {
            const auto seat = static_cast<Seat>(played % 2);
            const Outcome outcome = playBots(game, {seat == 0 ? &own : &other, seat == 0 ? &other : &own},
                                             deriveSeed(2, static_cast<std::uint64_t>(games / 2)));
            wins += int{outcome.winner == seat};
            draws += int{!outcome.winner};
        }
    }
};

} // namespace orbat::test
