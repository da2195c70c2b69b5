#pragma once

#include "core/cards/card.h"

#include <vector>

namespace orbat {

/// What an operation's own key holds in a file.
enum class MainValue : std::uint8_t { Amount, Count, Token, Trait, Slot, Flag };

/// The parts of an `Effect` that an operation uses. Readers, writers, checks and the editor all go by it.
struct EffectShape {
    MainValue main = MainValue::Amount;
    bool negative = false; // The amount may be below zero.
    bool side = false;
    bool resource = false;
    bool line = false;
    bool filter = false; // The selector's type and trait.
    bool kind = false;
    bool lasting = false;
};

EffectShape shapeOf(Operation operation);

/// The effect that a file means when it gives nothing but the operation.
Effect defaultEffect(Operation operation);

/// `effect` with all that its operation does not use put back to the default.
Effect withoutUnusedParts(const Effect& effect);

enum class EffectList : std::uint8_t { Effects, Breakthrough };

/// The choices that the engine can play for an effect in that list of that card, given the effect's other parts.
std::vector<Trigger> playableTriggers(const Card& card, EffectList list, Operation operation);
std::vector<Duration> playableDurations(const Card& card, EffectList list, const Effect& effect);
std::vector<Line> playableLines(const Card& card, EffectList list, const Effect& effect);
std::vector<Resource> playableResources(Operation operation);
std::vector<Token> playableTokens();
bool canBeGranted(Trait trait);

} // namespace orbat
