#pragma once

#include "core/games/battle/scenario.h"

#include <array>

namespace orbat::battle {

/// The squares that a unit can move to, by the cost of the cheapest way.
struct Reach {
    std::array<SquareSet, most::move + 1> byCost{}; // At 0, its own square.
    SquareSet all;                                  // Without its own square.

    /// -1 if out of reach.
    [[nodiscard]] int cost(Square square) const;
};

struct Flight {
    Square end;
    Facing facing; // That of the last step.
    int spent;     // Of the unit's move.
};

/// What a unit runs from, and what is in its way.
struct Pursuit {
    Square attacker;
    SquareSet others; // Further enemies that it must get away from.
    SquareSet occupied;
    bool paysForTerrain;
};

/// A scenario's terrain as tables of movement and sight (6.1).
class Field {
public:
    explicit Field(const Scenario& scenario);

    [[nodiscard]] bool passable(Square square) const { return (m_easy | m_rough).contains(square); }
    /// True if no blocking square lies on the line between their centres. Touching a corner does not block.
    [[nodiscard]] bool sees(Square from, Square to) const { return m_sight[from].contains(to); }
    /// The squares in front, in range and in sight.
    [[nodiscard]] SquareSet fieldOfFire(UnitKind kind, Square from, Facing facing) const {
        return m_fire[static_cast<std::size_t>(kind)][from][static_cast<std::size_t>(facing)];
    }
    [[nodiscard]] Reach reach(Square from, int budget, SquareSet occupied) const;
    /// The way that spends the most of `move`, with each step further from every pursuer, and as straight as can be.
    [[nodiscard]] Flight flight(Square from, int move, const Pursuit& pursuit) const;

private:
    SquareSet m_easy;
    SquareSet m_rough;
    int m_roughCost;
    std::array<SquareSet, squareCount> m_sight{};
    std::vector<std::array<std::array<SquareSet, 4>, squareCount>> m_fire; // By kind, square and facing.
};

} // namespace orbat::battle
