#pragma once

#include "core/engine/bot.h"
#include "core/engine/match.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace orbat {

/// What a game adds to its rules to be played at a table, in the terminal or in the lab.
template <Game G>
struct MatchKit {
    Bot<G> (*makeBot)(const G& game, PlayerKind kind) = nullptr;
    Sketch (*sketch)(const G& game, const typename G::View& view) = nullptr;
    LogLine (*tellConcession)(const G& game, Seat seat) = nullptr;
};

template <Game G>
std::string spellMove(const G& game, const Move& move) {
    if (const auto* concession = move.as<Concession>())
        return std::string(Concession::spelling) +
               (concession->seat ? ' ' + std::to_string(*concession->seat + 1) : "");
    if constexpr (HasSandbox<G>)
        if (const auto* edit = move.as<typename G::Edit>())
            return std::string(editPrefix) + game.spellEdit(*edit);
    return game.spell(*move.as<typename G::Action>());
}

template <Game G>
Move parseMove(const G& game, std::string_view text) {
    const auto moveOf = [](const auto& typed) { return typed ? Move::of(*typed) : Move(); };
    if (text.starts_with(Concession::spelling))
        for (const Concession concession : {Concession(), Concession{0}, Concession{1}})
            if (text == spellMove(game, Move::of(concession)))
                return Move::of(concession);
    if constexpr (HasSandbox<G>)
        if (text.starts_with(editPrefix))
            return moveOf(game.parseEdit(text.substr(editPrefix.size())));
    return moveOf(game.parse(text));
}

/// Runs one match: it alone holds the true state and the seed, checks every move, and keeps the events.
template <Game G>
class Host : public Match {
public:
    using State = typename G::State;
    using Action = typename G::Action;
    using Event = typename G::Event;
    using Match::play;

    /// Starts at the first decision, whatever moves `setup` holds.
    Host(std::shared_ptr<const G> game, MatchKit<G> kit, SavedGame setup)
        : Match(std::move(setup)), m_game(std::move(game)), m_kit(kit),
          m_state(m_game->start(record().seed, &m_events)), m_checkpoints{m_state}, m_eventCounts{0, m_events.size()} {}

    [[nodiscard]] const G& game() const { return *m_game; }
    /// It follows the position.
    [[nodiscard]] typename G::View view(Seat viewer) const { return m_game->view(m_state, viewer); }

    /// The true state at any position, secrets and all.
    [[nodiscard]] State stateAt(std::size_t moves) const {
        State state = m_checkpoints[moves / checkpointSpacing];
        for (std::size_t at = moves - moves % checkpointSpacing; at < moves; ++at)
            static_cast<void>(apply(state, moveAt(at), nullptr));
        return state;
    }

    /// How many events there were before the move that led to a position.
    [[nodiscard]] std::size_t eventsBefore(std::size_t position) const { return m_eventCounts[position]; }

    /// Empty once the game is over.
    [[nodiscard]] std::vector<Action> legalActions() const {
        if (outcome())
            return {};
        typename G::ActionList actions;
        m_game->legalActions(m_state, actions);
        return {actions.begin(), actions.end()};
    }

    [[nodiscard]] std::optional<Refusal> whyNot(Action action) const { return m_game->whyNot(m_state, action); }
    std::optional<Refusal> play(Action action) { return play(Move::of(action)); }

    [[nodiscard]] Seat toAct() const override { return m_game->toAct(m_state); }

    [[nodiscard]] Sketch sketch(Seat viewer) const override {
        Sketch lines = m_kit.sketch(*m_game, view(viewer));
        if (outcome()) // The rules know nothing of a concession or the limit on moves.
            std::erase_if(lines, [](const SketchLine& line) { return line.asks; });
        return lines;
    }

    [[nodiscard]] bool isEdit(const Move& move) const override {
        return !move.empty() && !move.as<Action>() && !move.as<Concession>();
    }

    [[nodiscard]] std::vector<Move> legalMoves() const override {
        std::vector<Move> moves;
        for (const Action action : legalActions())
            moves.push_back(Move::of(action));
        return moves;
    }

    [[nodiscard]] Message describe(const Move& move) const override {
        return m_game->describe(view(toAct()), *move.as<Action>());
    }

    [[nodiscard]] std::string spell(const Move& move) const override { return spellMove(*m_game, move); }
    [[nodiscard]] Move parse(std::string_view text) const override { return parseMove(*m_game, text); }

    [[nodiscard]] Thought think(PlayerKind kind) const override {
        if (outcome())
            return [](const Progress& /*stop*/) { return Move(); };
        const std::size_t start = startOfStep();
        std::vector<Action> made;
        for (std::size_t at = start; at < position(); ++at)
            made.push_back(*moveAt(at).template as<Action>());
        return [game = m_game, makeBot = m_kit.makeBot, kind, state = stateAt(start), made, start,
                seed = record().seed](const Progress& stop) {
            const Action action = nextAction(*game, makeBot(*game, kind), state, made, seed, start, stop);
            return stop.cancelled() ? Move() : Move::of(action);
        };
    }

protected:
    [[nodiscard]] const State& state() const { return m_state; }
    [[nodiscard]] const std::shared_ptr<const G>& gameToShare() const { return m_game; }
    /// Every event up to the position.
    [[nodiscard]] std::span<const Event> eventsSoFar() const { return {m_events.data(), eventsBefore(position() + 1)}; }
    /// Adds what a game's host has to say of an event, after its own line.
    virtual void remarkOn(const Event& /*event*/, std::optional<Seat> /*viewer*/,
                          std::vector<LogLine>& /*lines*/) const {}

private:
    /// A state is kept after every so many moves, and those between are played again when they are wanted.
    static constexpr std::size_t checkpointSpacing = 32;

    /// Where the present step began. No bot's plan runs across that point.
    [[nodiscard]] std::size_t startOfStep() const {
        std::size_t start = position();
        if constexpr (HasSteps<G>) {
            for (; start > 0 && moverAt(start - 1) == toAct(); --start)
                if (const auto* action = moveAt(start - 1).template as<Action>(); !action || G::endsStep(*action))
                    break;
        }
        return start;
    }

    /// The lab lets a bot play each plan to its end. To give the same action, this makes the plans again from the
    /// start of the step and follows the actions `made` since. Where those left a plan, the bot plans anew.
    static Action nextAction(const G& game, const Bot<G>& bot, State state, std::span<const Action> made,
                             std::uint64_t seed, std::size_t start, const Progress& stop) {
        PlanOf<Action> plan;
        for (std::size_t done = 0;; ++done) {
            if (plan.empty() && (bot.plansAhead || done == made.size()))
                bot.decide(state, luckAt(seed, start + done), stop, plan);
            if (done == made.size())
                return plan[0];
            game.apply(state, made[done], nullptr);
            if (plan.size() > 1 && plan[0] == made[done] && planHolds(game, state, plan[1]))
                plan.eraseAt(0);
            else
                plan.clear();
        }
    }

    /// An action must be legal. An edit is checked, and changes nothing if it is refused.
    std::optional<Refusal> apply(State& state, const Move& move, std::vector<Event>* events) const {
        if constexpr (HasSandbox<G>)
            if (const auto* edit = move.as<typename G::Edit>())
                return m_game->applyEdit(state, *edit, events);
        if (const auto* action = move.as<Action>())
            m_game->apply(state, *action, events);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Refusal> objectionTo(const Move& move) const override {
        if (const auto* action = move.as<Action>())
            return whyNot(*action);
        if (move.as<Concession>())
            return std::nullopt;
        if constexpr (HasSandbox<G>)
            if (State trial = m_state; move.as<typename G::Edit>())
                return apply(trial, move, nullptr);
        return noSuchMove();
    }

    [[nodiscard]] std::optional<Outcome> outcomeAt(std::size_t moves) const override {
        if (isConcededAt(moves))
            return Outcome{.winner = opponentOf(moverAt(moves - 1)), .rounds = m_game->round(stateAt(moves))};
        return moves == position() ? outcomeAfter(*m_game, m_state, moves)
                                   : outcomeAfter(*m_game, stateAt(moves), moves);
    }

    void tell(std::size_t moves, std::optional<Seat> viewer, std::vector<LogLine>& lines) const override {
        const std::size_t first = lines.size();
        for (std::size_t event = eventsBefore(moves); event < eventsBefore(moves + 1); ++event) {
            if (std::optional<LogLine> line = narrate(*m_game, m_events[event], viewer))
                lines.push_back(std::move(*line));
            remarkOn(m_events[event], viewer, lines);
        }
        if (isConcededAt(moves))
            lines.push_back(m_kit.tellConcession(*m_game, moverAt(moves - 1)));
        else if (moves == mostMoves && !m_game->outcome(stateAt(moves)))
            lines.push_back({.text = msg("Log", "A draw: the game has reached %1 moves").arg(moves), .heading = true});
        for (LogLine& line : std::span(lines).subspan(first))
            line.position = moves;
    }

    void moveMade(const Move& move) override {
        static_cast<void>(apply(m_state, move, &m_events));
        m_eventCounts.push_back(m_events.size());
        if (position() % checkpointSpacing == 0)
            m_checkpoints.push_back(m_state);
    }

    void positionChanged() override { m_state = stateAt(position()); }

    void laterMovesDropped() override {
        m_checkpoints.resize(position() / checkpointSpacing + 1, m_state);
        m_eventCounts.resize(position() + 2);
        m_events.resize(m_eventCounts.back());
    }

    std::shared_ptr<const G> m_game;
    MatchKit<G> m_kit;
    std::vector<Event> m_events;
    State m_state; // At the position.
    std::vector<State> m_checkpoints;
    std::vector<std::size_t> m_eventCounts; // See `eventsBefore`.
};

} // namespace orbat
