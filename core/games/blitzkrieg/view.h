#pragma once

#include "core/games/blitzkrieg/state.h"

#include <vector>

namespace orbat::blitzkrieg {

/// What one side may know.
class View {
public:
    View(const Layout& layout, const State& state, Seat seat) : m_layout(&layout), m_state(&state), m_seat(seat) {}

    [[nodiscard]] Seat seat() const { return m_seat; }
    [[nodiscard]] const Position& position() const { return m_state->position; }
    [[nodiscard]] const Supply& supply() const { return m_state->supplies[m_seat]; }
    [[nodiscard]] int reserveSize(Seat side) const { return m_state->supplies[side].reserve.size(); }
    [[nodiscard]] int bagSize(Seat side) const { return m_state->supplies[side].bagSize(); }
    [[nodiscard]] int researchLeft() const { return m_state->researchLeft(); }

    /// The enemy's ordinary tokens that are not on the board, in their bag or their reserve.
    [[nodiscard]] Pool enemyTokens() const;
    /// The special weapons that this side has not seen, wherever they are.
    [[nodiscard]] Pool unseenWeapons() const;

private:
    [[nodiscard]] Pool heldByEnemy(bool special) const;

    const Layout* m_layout;
    const State* m_state;
    Seat m_seat;
};

struct DrawChance {
    Kind kind;
    int certain; // Copies known to be in the bag.
    double chance;
};

/// All that may be in the viewer's bag, each with its exact chance of being drawn next.
std::vector<DrawChance> nextDraw(const View& view);

} // namespace orbat::blitzkrieg
