#pragma once

/// The largest card that `checkCard` admits. The engine sizes its state by these.
namespace orbat::cardLimits {

inline constexpr int cost = 30;
inline constexpr int provides = 9; // Either way.
inline constexpr int tech = 2;
inline constexpr int armor = 9;
inline constexpr int piercing = 9;
inline constexpr int types = 3;
inline constexpr int traits = 12;
inline constexpr int attacks = 6;
inline constexpr int attackCount = 6;
inline constexpr int tokensPerRange = 8; // From one unit.
inline constexpr int slots = 8;          // Front and extra together, on one side of a doctrine.
inline constexpr int effects = 4;        // In `effects`, and again in `breakthrough`.
inline constexpr int amount = 9;         // Either way, where it may be negative.
inline constexpr int chosenUnits = 8;

inline constexpr int nameLength = 200; // In characters; ids too.
inline constexpr int abilityLength = 2000;
inline constexpr int textLength = 10'000;
inline constexpr int pathLength = 4096; // Also an address.
inline constexpr int bleed = 10;        // Millimetres.
inline constexpr int zoom = 8;
inline constexpr int customFields = 200;
inline constexpr int labels = 1'000; // Factions that one set declares, and again traits.

} // namespace orbat::cardLimits
