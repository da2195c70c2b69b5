#pragma once

#include "core/engine/match.h"

#include <memory>
#include <utility>

namespace orbat {

/// What a game adds to its rules to be played at a table or in the terminal.
template <Game G>
struct MatchKit {
    using Action = typename G::Action;

    /// The move of a goldfish or a bot. Called on any thread.
    Action (*choose)(const G& game, PlayerKind kind, const typename G::View& view, std::span<const Action> legal,
                     Random& random) = nullptr;
    Sketch (*sketch)(const G& game, const typename G::View& view) = nullptr;
    /// Makes a sandbox edit, spelt without `editPrefix`. Null for a game without a sandbox.
    std::optional<Refusal> (*edit)(const G& game, typename G::State& state, std::string_view edit,
                                   EventLog* log) = nullptr;
};

/// A match of one game, which keeps the state after every move. Boards draw from its views.
template <Game G>
class MatchOf final : public Match {
public:
    using State = typename G::State;
    using Action = typename G::Action;
    using ActionList = typename G::ActionList;
    using Match::play;

    /// Starts at the first decision, whatever moves `setup` holds.
    MatchOf(std::shared_ptr<const G> game, MatchKit<G> kit, SavedGame setup)
        : Match(std::move(setup)), m_game(std::move(game)), m_kit(kit),
          m_attempted(startState()), m_states{m_attempted} {}

    [[nodiscard]] const G& game() const { return *m_game; }
    /// Valid until the next move.
    [[nodiscard]] typename G::View view(Seat viewer) const { return viewAt(position(), viewer); }
    [[nodiscard]] typename G::View viewAt(std::size_t moves, Seat viewer) const {
        return m_game->view(m_states[moves], viewer);
    }
    /// The true state, for the sandbox and for what is told after the game.
    [[nodiscard]] const State& stateAt(std::size_t moves) const { return m_states[moves]; }

    /// Empty once the game is over.
    [[nodiscard]] std::vector<Action> legalActions() const {
        if (outcome())
            return {};
        ActionList actions;
        m_game->legalActions(state(), actions);
        return {actions.begin(), actions.end()};
    }
    [[nodiscard]] std::optional<Refusal> whyNot(Action action) const { return m_game->whyNot(state(), action); }
    std::optional<Refusal> play(Action action) { return play(m_game->spell(action)); }

    [[nodiscard]] std::optional<Outcome> outcome() const override { return m_game->outcome(state()); }
    [[nodiscard]] bool isFinished() const override { return m_game->outcome(m_states.back()).has_value(); }
    [[nodiscard]] Seat toAct() const override { return m_game->toAct(state()); }
    [[nodiscard]] std::size_t choiceCount() const override { return legalActions().size(); }
    [[nodiscard]] Sketch sketch(Seat viewer) const override { return m_kit.sketch(*m_game, view(viewer)); }

    [[nodiscard]] std::vector<Choice> choices() const override {
        std::vector<Choice> all;
        for (const Action action : legalActions())
            all.push_back({m_game->spell(action), m_game->describe(view(toAct()), action)});
        return all;
    }

    [[nodiscard]] Thought think(PlayerKind kind) const override {
        // Inverted, so that the bots' luck is unrelated to the game's own.
        const std::uint64_t seed = deriveSeed(~record().seed, position());
        return [game = m_game, choose = m_kit.choose, now = state(), legal = legalActions(), kind, seed] {
            if (legal.size() <= 1)
                return legal.empty() ? std::string() : game->spell(legal.front());
            Random random(seed);
            return game->spell(choose(*game, kind, game->view(now, game->toAct(now)), legal, random));
        };
    }

private:
    [[nodiscard]] const State& state() const { return m_states[position()]; }

    State startState() {
        EventLog events;
        const State first = m_game->start(record().seed, &events);
        note(std::move(events));
        return first;
    }

    std::optional<Refusal> attempt(std::string& move, EventLog& events) override {
        m_attempted = state();
        if (m_kit.edit && move.starts_with(editPrefix))
            return m_kit.edit(*m_game, m_attempted, std::string_view(move).substr(editPrefix.size()), &events);
        const std::optional<Action> action = m_game->parse(move);
        if (!action)
            return Refusal{{}, msg("Match", "This game has no such move.")};
        if (std::optional<Refusal> refusal = whyNot(*action))
            return refusal;
        m_game->apply(m_attempted, *action, &events);
        move = m_game->spell(*action);
        return std::nullopt;
    }

    void commit() override { m_states.push_back(m_attempted); }
    void forgetLaterStates() override {
        m_states.erase(m_states.begin() + static_cast<std::ptrdiff_t>(position()) + 1, m_states.end());
    }

    std::shared_ptr<const G> m_game;
    MatchKit<G> m_kit;
    State m_attempted;
    std::vector<State> m_states; // The first, then one after each move.
};

} // namespace orbat
