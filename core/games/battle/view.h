#pragma once

#include "core/games/battle/state.h"

#include <bit>

namespace orbat::battle {

/// What one side may know.
class View {
public:
    View(const State& state, Seat seat) : m_state(&state), m_seat(seat) {}

    [[nodiscard]] Seat seat() const { return m_seat; }
    [[nodiscard]] const Position& position() const { return m_state->position; }
    [[nodiscard]] CardMask hand() const { return m_state->piles.hands[m_seat]; }
    [[nodiscard]] int handSize(Seat side) const { return std::popcount(m_state->piles.hands[side]); }
    [[nodiscard]] int routSize(Seat side) const { return std::popcount(m_state->piles.routs[side]); }
    [[nodiscard]] int deckSize() const { return std::popcount(m_state->piles.deck); }
    /// The card that this side chose in secret or just drew for an ace; else `noCard`.
    [[nodiscard]] CardId held() const { return hasBit(hand(), m_state->held) ? m_state->held : noCard; }
    /// The cards that may be in the deck, each as likely as the others to come next.
    [[nodiscard]] CardMask possiblePulls() const { return m_state->unseen[m_seat] & m_state->shuffled; }

    /// The state with every card that this side has not seen dealt afresh.
    [[nodiscard]] State redealt(Random& random) const;

private:
    const State* m_state;
    Seat m_seat;
};

} // namespace orbat::battle
