#pragma once

#include "core/games/hoi/state.h"

#include <optional>

namespace orbat::hoi {

class Game;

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
    /// `Combat` inside a battle; none during setup.
    [[nodiscard]] std::optional<Phase> phase() const;
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return m_state->outcome; }

    /// An enemy's face-down unit has `noCard`, no types and armor 1.
    [[nodiscard]] const Army& army(Seat seat) const {
        return seat != m_seat && m_concealed ? *m_concealed : m_state->players[seat].army;
    }
    [[nodiscard]] const Assets& assets(Seat seat) const { return m_state->players[seat].assets; }
    [[nodiscard]] const Battle& battle() const { return m_state->battle; }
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
    /// False whenever it is not the viewer's decision.
    [[nodiscard]] bool allows(Action action) const;

    /// In the steps Discard, Search and Pick: the effect that asks.
    [[nodiscard]] const PendingEffect& pendingEffect() const { return m_state->pending[0]; }
    [[nodiscard]] int choicesLeft() const { return m_state->choicesLeft; }
    /// In the steps PlaceToken and Pick: whose units `Action::target` names.
    [[nodiscard]] Seat targetSeat() const;
    /// Which of those units it may name. Empty unless it is the viewer's decision.
    [[nodiscard]] Targets targets() const;
    /// What the token to be placed would do to a unit of `targetSeat`; none for an enemy's face-down unit.
    [[nodiscard]] std::optional<Landing> preview(Place unit) const;
    /// The same for any harmful token on any unit. Count the firer's `piercingBonus` into `piercing`.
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
