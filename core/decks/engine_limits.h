#pragma once

#include "core/cards/traits.h"

#include <cstddef>

/// What one game of Hearts of Iron has room for. The engine refuses a game past one of these, so it never has to drop
/// anything while it plays, and `deckWarnings` tells of a deck that may run into one.
namespace orbat::engineLimits {

inline constexpr std::size_t cards = 255; // Different ones, in both decks and at the side.
/// Declared traits that abilities give or take away. They share 32 bits with the built-in ones.
inline constexpr std::size_t changingTraits = 32 - Spellings<Trait>::words.size();
inline constexpr std::size_t unitEffects = 96;       // Lasting effects on single units, on those cards.
inline constexpr std::size_t memories = 64;          // Different questions about what has happened, on those cards.
inline constexpr std::size_t lastingEffects = 240;   // The others, on the different cards of one deck and the side.
inline constexpr std::size_t limitedAbilities = 240; // Those used once a battle, a round or a game, likewise.

} // namespace orbat::engineLimits
