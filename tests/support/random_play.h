#pragma once

#include "core/engine/game.h"

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <string>
#include <vector>

namespace orbat::test {

/// Plays seeded random games and checks the whole `Game` contract after every action.
template <Game G>
class RandomPlay {
public:
    using State = typename G::State;
    using Action = typename G::Action;

    /// The game's own invariants: returns what is wrong with a state, or nothing.
    std::function<std::string(const State&)> invariants;
    /// Picks the next action; at random if empty.
    std::function<Action(const State&, std::span<const Action>, Random&)> policy;
    /// Every rule that a refusal or an event cites must pass this, if it is set.
    std::function<bool(std::string_view)> knowsRule;
    int mostActions = 20'000;
    /// The dearer checks (spelling, refusals, views) run on one action in this many.
    std::size_t thoroughEvery = 4;

    explicit RandomPlay(const G& game) : m_game(game) {}

    /// Plays one game. Returns the first fault with its seed and move, or an empty string.
    std::string run(std::uint64_t seed) {
        Random random(~seed);
        std::vector<typename G::Event> log;
        State state = m_game.start(seed, &log);
        std::vector<Action> played;
        for (std::string fault;; fault.clear()) {
            const bool over = m_game.outcome(state).has_value();
            typename G::ActionList list;
            if (!over)
                m_game.legalActions(state, list);
            const std::vector<Action> legal(list.begin(), list.end());
            if (invariants)
                fault = invariants(state);
            if (fault.empty() && !over && legal.empty())
                fault = "no legal action before the end";
            if (fault.empty() && std::ssize(played) > mostActions)
                fault = "the game does not end";
            if (fault.empty() && (over || random.below(thoroughEvery) == 0))
                fault = checkThoroughly(state, legal, played, random);
            if (fault.empty())
                fault = over ? checkReplay(seed, played, state) : checkLog(log);
            if (!fault.empty())
                return "seed " + std::to_string(seed) + ", after move " + std::to_string(played.size()) +
                       (played.empty() ? "" : " (" + m_game.spell(played.back()) + ")") + ": " + fault;
            if (over)
                return {};
            played.push_back(policy ? policy(state, legal, random) : legal[random.below(legal.size())]);
            log.clear();
            m_game.apply(state, played.back(), &log);
        }
    }

private:
    std::string checkThoroughly(const State& state, const std::vector<Action>& legal, const std::vector<Action>& played,
                                Random& random) const {
        for (const Action action : legal) {
            const std::string text = m_game.spell(action);
            if (m_game.whyNot(state, action))
                return "a listed action is refused: " + text;
            if (std::count(legal.begin(), legal.end(), action) > 1)
                return "an action is listed twice: " + text;
            if (m_game.parse(text) != action)
                return "an action does not survive its spelling: " + text;
            if (m_game.describe(m_game.view(state, m_game.toAct(state)), action).empty())
                return "an action has no wording: " + text;
        }
        for (int probe = 0; probe < 12; ++probe) {
            const std::vector<Action>& source = probe % 2 == 0 ? legal : played;
            Action action = source.empty() ? Action{} : source[random.below(source.size())];
            if (probe % 4 != 1)
                action = mutated(action, random);
            const std::optional<Refusal> refusal = m_game.whyNot(state, action);
            if (!refusal && std::find(legal.begin(), legal.end(), action) == legal.end())
                return "an unlisted action is allowed: " + m_game.spell(action);
            if (refusal && (refusal->reason.empty() || !cites(refusal->rule)))
                return "a refusal lacks its reason or rule: " + std::string(refusal->rule) + refusal->reason.english();
        }
        return legal.empty() ? std::string() : checkViews(state, legal, random);
    }

    /// What is imagined from a view must not depend on what the view hides.
    std::string checkViews(const State& state, const std::vector<Action>& legal, Random& random) const {
        const auto seat = static_cast<Seat>(random.below(2));
        const State twin = m_game.imagine(m_game.view(state, seat), random);
        Random first(random.next());
        Random second = first;
        if (!(m_game.imagine(m_game.view(state, seat), first) == m_game.imagine(m_game.view(twin, seat), second)))
            return "what seat " + std::to_string(seat) + " imagines depends on what it cannot see";
        if (m_game.outcome(twin) || m_game.toAct(twin) != m_game.toAct(state))
            return "an imagined state waits for another player";
        typename G::ActionList list;
        m_game.legalActions(twin, list);
        if (list.empty())
            return "an imagined state has no legal action";
        if (seat == m_game.toAct(state) && !std::is_permutation(list.begin(), list.end(), legal.begin(), legal.end()))
            return "an imagined state offers other actions";
        return {};
    }

    [[nodiscard]] std::string checkLog(const std::vector<typename G::Event>& log) const {
        for (const typename G::Event& event : log)
            if (const std::optional<LogLine> line = narrate(m_game, event, std::nullopt);
                line && (line->text.empty() || !cites(line->rule)))
                return "an event lacks its text or rule: " + std::string(line->rule) + line->text.english();
        return {};
    }

    [[nodiscard]] std::string checkReplay(std::uint64_t seed, const std::vector<Action>& played,
                                          const State& end) const {
        State state = m_game.start(seed, nullptr);
        for (const Action action : played)
            m_game.apply(state, action, nullptr);
        return state == end ? "" : "a replay without the log ends elsewhere";
    }

    [[nodiscard]] bool cites(std::string_view rule) const { return rule.empty() || !knowsRule || knowsRule(rule); }

    /// With one byte changed: to a small number, by one bit, or to anything.
    static Action mutated(Action action, Random& random) {
        auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof(Action)>>(action);
        std::uint8_t& byte = bytes[random.below(bytes.size())];
        const std::array<std::size_t, 3> values{random.below(24), byte ^ (1U << random.below(8)), random.below(256)};
        byte = static_cast<std::uint8_t>(values[random.below(values.size())]);
        return std::bit_cast<Action>(bytes);
    }

    const G& m_game;
};

} // namespace orbat::test
