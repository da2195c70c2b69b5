#pragma once

#include "core/cards/ability.h"
#include "core/cards/card.h"
#include "core/text/message.h"

namespace orbat {

/// The largest ability that `checkAbility` admits.
namespace abilityLimits {

inline constexpr int abilities = 8; // From the words of one card or trait.
inline constexpr int deeds = 24;
inline constexpr int depth = 4; // Of clauses within clauses.
inline constexpr int options = 6;
inline constexpr int comparisons = 4; // In one "if".
inline constexpr int lookedAt = 10;
inline constexpr int amount = 99;

} // namespace abilityLimits

/// Why an ability cannot be played. It points into that ability; with neither pointer, its occasion is at fault.
struct AbilityFault {
    Message cause;
    const Deed* deed = nullptr;
    const Comparing* comparing = nullptr;
};

/// Whether the engine can play an ability on that card, and whether it could ever happen there.
std::optional<AbilityFault> checkAbility(const Ability& ability, const Card& card);

/// The two halves of `checkAbility`: when it happens, and what it does then.
std::optional<AbilityFault> checkOccasion(const Ability& ability, const Card& card);
std::optional<AbilityFault> checkClauses(const Ability& ability, const Card& card);

/// Whether a deed picks among the units in a battle, of a side that has none there when the ability happens.
bool missesTheBattle(const Deed& deed, const Ability& ability, const Card& card);

} // namespace orbat
