#pragma once

#include "core/support/bits.h"

#include <array>
#include <cstdint>

namespace orbat::battle {

inline constexpr int mostColumns = 12;
inline constexpr int mostRows = 10;
inline constexpr int squareCount = mostColumns * mostRows;

/// Row by row from the south-west corner, `mostColumns` to a row whatever the field's size.
using Square = std::uint8_t;
inline constexpr Square noSquare = 0xFF;

enum class Facing : std::uint8_t { North, East, South, West };
inline constexpr std::array facings{Facing::North, Facing::East, Facing::South, Facing::West};

constexpr int columnOf(Square square) {
    return square % mostColumns;
}

constexpr int rowOf(Square square) {
    return square / mostColumns;
}

constexpr Square squareAt(int column, int row) {
    const bool inside = column >= 0 && column < mostColumns && row >= 0 && row < mostRows;
    return inside ? static_cast<Square>(row * mostColumns + column) : noSquare;
}

constexpr Facing turned(Facing facing, int quartersRight) {
    return static_cast<Facing>((static_cast<int>(facing) + quartersRight) % 4);
}

constexpr Square stepFrom(Square square, Facing facing) {
    return squareAt(columnOf(square) + (facing == Facing::East ? 1 : 0) - (facing == Facing::West ? 1 : 0),
                    rowOf(square) + (facing == Facing::North ? 1 : 0) - (facing == Facing::South ? 1 : 0));
}

/// How far `to` lies in a direction; negative if it lies the other way.
constexpr int aheadBy(Square from, Facing facing, Square to) {
    const int along =
        facing == Facing::North || facing == Facing::South ? rowOf(to) - rowOf(from) : columnOf(to) - columnOf(from);
    return facing == Facing::North || facing == Facing::East ? along : -along;
}

constexpr int asideBy(Square from, Facing facing, Square to) {
    const int aside = aheadBy(from, turned(facing, 1), to);
    return aside < 0 ? -aside : aside;
}

/// In steps, none of them diagonal.
constexpr int distance(Square from, Square to) {
    return asideBy(from, Facing::North, to) + asideBy(from, Facing::East, to);
}

/// 2.5: the quarter of the field ahead, its diagonals included.
constexpr bool inFront(Square from, Facing facing, Square to) {
    return from != to && aheadBy(from, facing, to) >= asideBy(from, facing, to);
}

constexpr Facing facingTowards(Square from, Square to) {
    for (const Facing facing : facings)
        if (inFront(from, facing, to))
            return facing;
    return Facing::North;
}

/// One bit a square, half of the rows in each word, so that a step in every direction is a few shifts.
class SquareSet {
public:
    constexpr SquareSet() = default;
    constexpr explicit SquareSet(Square square) { add(square); }

    [[nodiscard]] constexpr bool empty() const { return (m_south | m_north) == 0; }
    [[nodiscard]] constexpr bool contains(Square square) const {
        return square < half ? hasBit(m_south, square) : hasBit(m_north, square - half);
    }
    constexpr void add(Square square) { (square < half ? m_south : m_north) |= bitAt(square % half); }
    constexpr void remove(Square square) { (square < half ? m_south : m_north) &= ~bitAt(square % half); }

    constexpr SquareSet operator|(SquareSet other) const { return {m_south | other.m_south, m_north | other.m_north}; }
    constexpr SquareSet operator&(SquareSet other) const { return {m_south & other.m_south, m_north & other.m_north}; }
    constexpr SquareSet operator-(SquareSet other) const {
        return {m_south & ~other.m_south, m_north & ~other.m_north};
    }
    bool operator==(const SquareSet&) const = default;

    [[nodiscard]] constexpr SquareSet neighbours() const {
        return {spread(m_south) | ((m_north << (half - mostColumns)) & word),
                spread(m_north) | (m_south >> (half - mostColumns))};
    }

    template <class Visit>
    constexpr void forEach(Visit visit) const {
        for (const Square square : BitsOf(m_south))
            visit(square);
        for (const Square square : BitsOf(m_north))
            visit(static_cast<Square>(square + half));
    }

private:
    static constexpr unsigned half = squareCount / 2;
    static constexpr std::uint64_t word = bitAt(half) - 1;
    static constexpr std::uint64_t westEdge = word / (bitAt(mostColumns) - 1);
    static constexpr std::uint64_t eastEdge = westEdge << (mostColumns - 1);

    constexpr SquareSet(std::uint64_t south, std::uint64_t north) : m_south(south), m_north(north) {}
    static constexpr std::uint64_t spread(std::uint64_t bits) {
        return (((bits & ~eastEdge) << 1U) | ((bits & ~westEdge) >> 1U) | (bits << mostColumns) |
                (bits >> mostColumns)) &
               word;
    }

    std::uint64_t m_south = 0;
    std::uint64_t m_north = 0;
};

} // namespace orbat::battle
