#pragma once

#include "core/engine/game.h"
#include "core/lab/runs/estimate.h"

#include <array>
#include <cstdint>

namespace orbat::lab {

/// A run has two sides, 0 and 1: decks or bots. They change seats every game.
constexpr Seat seatOf(std::size_t side, std::int64_t game) {
    return static_cast<Seat>((side + static_cast<std::size_t>(game)) % 2);
}

/// How one game of a run went.
struct Played {
    std::int64_t index = 0;
    Outcome outcome{};
    int moves = 0;

    [[nodiscard]] bool wonBy(std::size_t side) const { return outcome.winner == seatOf(side, index); }
};

/// The totals of any games of one run. Tallies add up exactly, in any order.
struct Tally {
    std::array<std::int64_t, 2> wins{}; // By side.
    std::array<std::int64_t, 2> winsBySeat{};
    std::int64_t draws = 0;
    std::int64_t capped = 0;
    Mean rounds{};
    std::uint64_t fingerprint = 0; // Changes if any game ends otherwise, or after another number of moves.

    void add(const Played& game);
    Tally& operator+=(const Tally& other);
    [[nodiscard]] std::int64_t games() const { return rounds.count; }
    [[nodiscard]] Share won(std::size_t side = 0) const { return {wins[side], games()}; }
    [[nodiscard]] Share decided() const { return {wins[0] + wins[1], games()}; }
    bool operator==(const Tally&) const = default;
};

} // namespace orbat::lab
