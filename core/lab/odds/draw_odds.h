#pragma once

#include "core/text/problem.h"

#include <cstdint>
#include <span>
#include <vector>

namespace orbat::lab {

inline constexpr std::size_t mostWants = 16;

/// Cards that a question cannot tell apart: they match the same wants.
struct CardClass {
    std::uint32_t wants = 0; // One bit for each.
    int count = 0;
};

/// For each number of cards from 0 to `most`: the exact chance that so many, drawn at random, hold at least `needs[i]`
/// cards of every want `i`. A card counts for each want that it matches. Refuses a question too large to answer in
/// seconds.
Result<std::vector<double>> drawOdds(std::span<const CardClass> deck, std::span<const int> needs, int most);

/// The same after the opening of rule 2.3, for each number of later draws from 0 to `mostDraws`: ten cards are dealt,
/// the six that serve the question best are kept, and the rest are shuffled back. The deck holds at least `dealtCards`.
Result<std::vector<double>> openingOdds(std::span<const CardClass> deck, std::span<const int> needs, int mostDraws);

inline constexpr int dealtCards = 10;
inline constexpr int keptCards = 6;

} // namespace orbat::lab
