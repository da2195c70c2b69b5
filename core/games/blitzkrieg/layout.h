#pragma once

#include "core/games/blitzkrieg/board.h"
#include "core/support/bits.h"

#include <array>
#include <cstdint>
#include <vector>

namespace orbat::blitzkrieg {

/// One bit a space, numbered through the theatres and their campaigns in order.
using SpaceSet = std::uint64_t;
/// An index into `Layout::kinds`.
using Kind = std::uint8_t;

/// A board flattened into the tables that play looks things up in.
struct Layout {
    struct Site {
        Space space;
        std::uint8_t theatre;
        std::uint8_t campaign; // Within its theatre.
    };

    explicit Layout(const Board& board);

    [[nodiscard]] Kind kindOf(const Token& token) const;

    std::vector<Token> kinds; // Every different token, in order.
    std::vector<Site> sites;
    std::array<SpaceSet, most::theatres> theatres{};
    std::array<std::array<SpaceSet, most::campaigns>, most::theatres> campaigns{};
    std::array<SpaceSet, 4> ground{}; // By arm: where it may stand.
};

} // namespace orbat::blitzkrieg
