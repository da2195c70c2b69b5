#pragma once

#include "core/bots/play_out.h"
#include "core/bots/race.h"

#include <vector>

namespace orbat {

struct SearchLimits {
    /// Actions applied in imagined games for one decision. The clock plays no part, so results are repeatable.
    std::int64_t steps = 100'000;
    /// An imagined game counts as drawn after this many actions.
    int horizon = 2'000;
};

/// Monte Carlo search over information sets, for any game. It sees only its view.
///
/// Each trial imagines a world that fits the view, makes one legal action and lets `Policy` play both sides on. The
/// actions run a `race`, in which the policy's own choice is the favourite.
template <Game G, BotFor<G> Policy>
class SearchBot {
public:
    using Action = typename G::Action;

    /// `game` and `stop` must outlive the bot. Once `stop` is cancelled, it falls back on the policy's choice.
    SearchBot(const G& game, Policy policy, SearchLimits limits, const Progress& stop)
        : m_game(&game), m_policy(std::move(policy)), m_limits(limits), m_stop(&stop) {}

    Action choose(const typename G::View& view, std::span<const Action> legal, Random& random) {
        std::vector<Action> options{m_policy.choose(view, legal, random)};
        for (const Action action : legal)
            if (!(action == options[0]))
                options.push_back(action);
        // A race over a world or two could convince nobody, and would still take its time.
        std::int64_t typical = 0;
        trial(m_game->imagine(view, random), options[0], random, typical);
        if (2 * typical * std::ssize(options) > m_limits.steps)
            return options[0];
        return options[race(options.size(), m_limits.steps, *m_stop, [&](std::span<Runner> runners) {
            const typename G::State world = m_game->imagine(view, random);
            const Random luck(random.next());
            std::int64_t steps = 0;
            for (Runner& runner : runners)
                runner.chance = trial(world, options[runner.option], luck, steps);
            return steps;
        })];
    }

private:
    double trial(typename G::State state, Action action, Random luck, std::int64_t& steps) {
        const Seat seat = m_game->toAct(state);
        m_game->apply(state, action, nullptr);
        int played = 1;
        while (played < m_limits.horizon && !m_game->outcome(state))
            played += playTurn(*m_game, state, m_policy, luck);
        steps += played;
        const std::optional<Seat> winner = m_game->outcome(state).value_or(Outcome()).winner;
        return !winner ? 0.5 : (winner == seat ? 1.0 : 0.0);
    }

    const G* m_game;
    Policy m_policy;
    SearchLimits m_limits;
    const Progress* m_stop;
};

} // namespace orbat
