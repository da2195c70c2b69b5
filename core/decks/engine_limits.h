#pragma once

#include <cstddef>

/// What one game of Hearts of Iron has room for. The engine refuses a game past one of these, and `deckWarnings` tells
/// of a deck that may run into one.
namespace orbat::engineLimits {

inline constexpr std::size_t cards = 255;            // Different ones, in both decks and at the side.
inline constexpr std::size_t namedTraits = 21;       // Declared traits that the effects of those cards name.
inline constexpr std::size_t lastingEffects = 240;   // On the different cards of one deck and the side.
inline constexpr std::size_t triggeredEffects = 240; // Likewise.

} // namespace orbat::engineLimits
