#pragma once

#include "core/engine/game.h"
#include "core/engine/rulings.h"
#include "core/games/blitzkrieg/view.h"
#include "core/support/fixed_vector.h"

#include <optional>
#include <string>
#include <string_view>

namespace orbat::blitzkrieg {

/// Blitzkrieg! on one board. Seat 0 is the Axis.
class Game {
public:
    using State = blitzkrieg::State;
    using Action = blitzkrieg::Action;
    using View = blitzkrieg::View;
    using Event = Remark;
    using ActionList = FixedVector<Action, most::kinds * most::spaces + 1>;

    static constexpr std::string_view id = "blitzkrieg";
    static constexpr int rulesVersion = 2;

    /// The board must be within the limits in `most`.
    explicit Game(Board board, OldRulings rulings = {});

    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] const OldRulings& rulings() const { return m_rulings; }
    [[nodiscard]] const Layout& layout() const { return m_layout; }
    [[nodiscard]] const Token& token(Kind kind) const { return m_layout.kinds[kind]; }

    [[nodiscard]] State start(std::uint64_t seed, Remarks* log) const;
    [[nodiscard]] std::optional<Outcome> outcome(const State& state) const {
        if (state.position.phase != Phase::Over)
            return std::nullopt;
        return Outcome{.winner = state.position.winner, .rounds = state.position.round};
    }
    [[nodiscard]] int round(const State& state) const { return state.position.round; }
    [[nodiscard]] Seat toAct(const State& state) const { return state.position.active; }
    void legalActions(const State& state, ActionList& actions) const;
    [[nodiscard]] std::optional<Refusal> whyNot(const State& state, Action action) const;
    void apply(State& state, Action action, Remarks* log) const;
    [[nodiscard]] View view(const State& state, Seat seat) const { return {m_layout, state, seat}; }
    [[nodiscard]] State imagine(const View& view, Random& random) const;

    [[nodiscard]] std::string spell(Action action) const;
    [[nodiscard]] std::optional<Action> parse(std::string_view text) const;
    [[nodiscard]] Message describe(const View& view, Action action) const;

    [[nodiscard]] bool isOpen(const Position& position, std::size_t theatre) const {
        return (position.free & m_layout.theatres[theatre]) != 0;
    }
    /// The free spaces of each theatre's topmost open campaign.
    [[nodiscard]] SpaceSet front(const Position& position) const;
    /// What a token of the active side is played as: itself, or for a spy the enemy's last token or `noKind`.
    [[nodiscard]] Kind actsAs(const Position& position, Kind kind) const;
    [[nodiscard]] bool canPlace(const State& state) const;
    /// 4.1: what a lead in a theatre adds to a campaign.
    [[nodiscard]] int bonus(std::size_t theatre, int lead) const;

private:
    [[nodiscard]] SpaceSet spacesFor(const Position& position, Kind kind, SpaceSet frontSpaces) const;
    [[nodiscard]] std::optional<Refusal> whyNotPlace(const State& state, Action action) const;

    Board m_board;
    OldRulings m_rulings;
    Layout m_layout;
    State m_unopened; // Before the first draw.
};

static_assert(orbat::Game<Game>);

} // namespace orbat::blitzkrieg
