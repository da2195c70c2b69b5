#pragma once

#include "core/bots/play_out.h"
#include "core/support/progress.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

namespace orbat {

struct SearchLimits {
    /// Actions applied in imagined games for one decision. The clock plays no part, so results are repeatable.
    std::int64_t steps = 100'000;
    /// An imagined game is judged as it stands after this many actions.
    int horizon = 2'000;
};

/// A policy that can say how good an unfinished position is for a seat, from 0 (lost) to 1 (won).
template <class P, class G>
concept Judge = requires(const P policy, const G game, const typename G::State state, Seat seat) {
    { policy.judge(game, state, seat) } -> std::convertible_to<double>;
};

/// A policy that knows where a trial that began at `start` is best stopped and judged.
template <class P, class G>
concept Pacer = requires(const P policy, const typename G::State start) {
    { policy.settled(start, start) } -> std::same_as<bool>;
};

/// A policy that can rule out actions, so that the steps go to the others.
template <class P, class G>
concept Pruner = requires(const P policy, const typename G::View view, typename G::Action action) {
    { policy.worthTrying(view, action) } -> std::same_as<bool>;
};

/// Monte Carlo search over information sets, for any game. It sees only its view.
///
/// Each trial imagines a world that fits the view, makes one candidate action and lets `Policy` play both sides on.
/// All candidates are tried in the same worlds with the same luck, so chance cancels out of their differences, and the
/// worse half is dropped after each stage (sequential halving). The policy's own choice stays in to the end, and is
/// only overruled by a difference that is unlikely to be noise.
template <Game G, BotFor<G> Policy>
class SearchBot {
public:
    using Action = typename G::Action;

    /// `game` and `stop` must outlive the bot. Once `stop` is cancelled, it falls back on the policy's choice.
    SearchBot(const G& game, Policy policy, SearchLimits limits = {}, const Progress* stop = nullptr)
        : m_game(&game), m_policy(std::move(policy)), m_limits(limits), m_stop(stop) {}

    Action choose(const typename G::View& view, std::span<const Action> legal, Random& random) {
        if (legal.size() == 1)
            return legal[0];
        m_candidates.assign(1, {m_policy.choose(view, legal, random)});
        for (const Action action : legal)
            if (!(action == m_candidates[0].action) && worthTrying(view, action))
                m_candidates.push_back({action});
        if (m_candidates.size() == 1)
            return m_candidates[0].action;

        std::int64_t steps = 0;
        int worlds = 0;
        for (int stagesLeft = static_cast<int>(std::bit_width(m_candidates.size() - 1)); stagesLeft > 0; --stagesLeft) {
            const std::int64_t stageEnd = steps + (m_limits.steps - steps) / stagesLeft;
            do {
                if (m_stop && m_stop->cancelled())
                    return m_candidates[0].action;
                steps += tryAll(view, random);
                ++worlds;
            } while (steps < stageEnd);
            std::stable_sort(m_candidates.begin() + 1, m_candidates.end(),
                             [](const Candidate& left, const Candidate& right) { return left.gain > right.gain; });
            m_candidates.resize(1 + m_candidates.size() / 2);
        }
        return convincing(m_candidates[1], worlds) ? m_candidates[1].action : m_candidates[0].action;
    }

private:
    struct Candidate {
        Action action{};
        double gain = 0; // Over the policy's choice, summed over the worlds.
        double squares = 0;
    };

    bool worthTrying(const typename G::View& view, Action action) const {
        if constexpr (Pruner<Policy, G>)
            return m_policy.worthTrying(view, action);
        return true;
    }

    bool settled(const typename G::State& start, const typename G::State& now) const {
        if constexpr (Pacer<Policy, G>)
            return m_policy.settled(start, now);
        return false;
    }

    static bool convincing(const Candidate& candidate, int worlds) {
        constexpr double standardErrors = 0.8;
        const double spread = std::max(0.0, candidate.squares - candidate.gain * candidate.gain / worlds);
        return candidate.gain > standardErrors * std::sqrt(spread);
    }

    /// Tries every candidate in one world, and returns the steps that it took.
    std::int64_t tryAll(const typename G::View& view, Random& random) {
        const typename G::State world = m_game->imagine(view, random);
        const Seat seat = m_game->toAct(world);
        const Random luck(random.next());
        std::int64_t steps = 0;
        const double baseline = trial(world, m_candidates[0].action, seat, luck, steps);
        for (Candidate& candidate : std::span(m_candidates).subspan(1)) {
            const double gain = trial(world, candidate.action, seat, luck, steps) - baseline;
            candidate.gain += gain;
            candidate.squares += gain * gain;
        }
        return steps;
    }

    double trial(const typename G::State& world, Action action, Seat seat, Random luck, std::int64_t& steps) {
        typename G::State state = world;
        m_game->apply(state, action, nullptr);
        int played = 1;
        while (played < m_limits.horizon && !m_game->outcome(state) && !settled(world, state))
            played += playTurn(*m_game, state, m_policy, luck);
        steps += played;
        if (const std::optional<Outcome> outcome = m_game->outcome(state))
            return !outcome->winner ? 0.5 : (*outcome->winner == seat ? 1.0 : 0.0);
        if constexpr (Judge<Policy, G>)
            return m_policy.judge(*m_game, state, seat);
        return 0.5;
    }

    const G* m_game;
    Policy m_policy;
    SearchLimits m_limits;
    const Progress* m_stop;
    std::vector<Candidate> m_candidates; // The policy's choice first.
};

} // namespace orbat
