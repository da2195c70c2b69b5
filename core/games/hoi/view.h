#pragma once

#include "core/games/hoi/state.h"

#include <optional>
#include <span>

namespace orbat::hoi {

class Game;
class Reckoner;
struct EffectFacts;
struct Instruction;

/// Where the token in hand may go, and which rule says so: "8.6", "8.7" or "8.8".
struct Targets {
    Places units;
    std::string_view rule;
};

/// What one seat knows: all but the other's hand, secret doctrine and face-down units, and the order of the decks.
class View {
public:
    View(const Game& game, const State& state, Seat seat) : m_game(&game), m_state(&state), m_seat(seat) {
        if (const Army& enemy = state.players[opponentOf(seat)].army; enemy.faceDown.any())
            m_concealed.emplace(enemy).conceal();
    }

    [[nodiscard]] const Game& game() const { return *m_game; }
    [[nodiscard]] Seat seat() const { return m_seat; }
    [[nodiscard]] Step step() const { return m_state->step; }
    [[nodiscard]] Seat toAct() const { return m_state->toAct; }
    [[nodiscard]] Seat initiative() const { return m_state->initiative; }
    /// From 1; 0 during setup.
    [[nodiscard]] int round() const { return m_state->round; }
    [[nodiscard]] int actionsInRound() const { return m_state->actionsInRound; }
    /// `Combat` inside a battle; none during setup.
    [[nodiscard]] std::optional<Phase> phase() const;
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return m_state->outcome; }

    /// An enemy's face-down unit has `noCard`, no types and armor 1.
    [[nodiscard]] const Army& army(Seat seat) const {
        return seat != m_seat && m_concealed ? *m_concealed : m_state->players[seat].army;
    }
    [[nodiscard]] const Assets& assets(Seat seat) const { return m_state->players[seat].assets; }
    [[nodiscard]] const Battle& battle() const { return m_state->battle; }
    /// The viewer's cards on the field that may have an ability to use.
    [[nodiscard]] Places watching() const { return m_state->players[m_seat].watching; }
    [[nodiscard]] const Hand& hand() const { return m_state->players[m_seat].hand; }
    [[nodiscard]] CardId secretDoctrine() const { return m_state->players[m_seat].secretDoctrine.card; }
    [[nodiscard]] int handSize(Seat seat) const { return static_cast<int>(m_state->players[seat].hand.size()); }
    [[nodiscard]] int deckSize(Seat seat) const { return m_state->players[seat].deck.size(); }
    /// The cards left in the viewer's deck, in an order that says nothing of the draws to come.
    template <class Visitor>
    void forEachInDeck(Visitor visit) const {
        m_state->players[m_seat].deck.forEach(visit);
    }

    /// What the viewer would pay now, with surcharges and lasting effects (6.1, 6.3).
    [[nodiscard]] Stock priceOf(CardId card) const;
    /// To make one of the viewer's units ready (4.2, 4.3).
    [[nodiscard]] Stock priceToRestore(Place unit) const;
    [[nodiscard]] Stock priceToUse(CardId doctrine) const;
    [[nodiscard]] Stock priceToDraw() const;
    /// False whenever it is not the viewer's decision.
    [[nodiscard]] bool allows(Action action) const;

    /// While an ability asks: which it is, the clause that it has got to, and except for an option that clause's
    /// effect.
    [[nodiscard]] const PendingAbility& pendingAbility() const { return m_state->pending[0]; }
    [[nodiscard]] const Instruction& instruction() const;
    [[nodiscard]] const EffectFacts& effect() const;
    /// The cards off the top of a deck that the viewer is looking at, the top one first.
    [[nodiscard]] std::span<const CardId> lookedAt() const;
    /// For an ability of the viewer's. It is valid while the view and the occasion live.
    [[nodiscard]] Reckoner reckoner(const Occasion& occasion) const;
    void legalActions(ActionList& actions) const;
    [[nodiscard]] int choicesLeft() const { return m_state->choicesLeft; }
    /// In the steps PlaceToken and Pick: whose units `Action::target` names.
    [[nodiscard]] Seat targetSeat() const;
    /// Which of those units it may name. Empty unless it is the viewer's decision.
    [[nodiscard]] Targets targets() const;
    /// What the token to be placed would do to a unit of `targetSeat`; none for an enemy's face-down unit.
    [[nodiscard]] std::optional<Landing> preview(Place unit) const;
    /// The same for any harmful token on any unit. See `piercingOf`.
    [[nodiscard]] std::optional<Landing> preview(Token token, int piercing, Seat owner, Place unit) const;

private:
    friend class Game;

    /// The token that waits to be placed, whether a unit fired it or an effect gives it.
    [[nodiscard]] std::optional<Shot> tokenInHand() const;

    const Game* m_game;
    const State* m_state;
    Seat m_seat;
    std::optional<Army> m_concealed;
};

} // namespace orbat::hoi
