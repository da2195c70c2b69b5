#pragma once

#include "core/cards/card.h"

#include <vector>

namespace orbat {

/// `effect` with all that its operation does not use put back to the default.
Effect withoutUnusedParts(const Effect& effect);

enum class EffectList : std::uint8_t { Effects, Breakthrough };

/// The choices that the engine can play for an effect in that list of that card, given the effect's other parts.
std::vector<Trigger> playableTriggers(const Card& card, EffectList list, Operation operation);
std::vector<Duration> playableDurations(const Card& card, EffectList list, const Effect& effect);
std::vector<Line> playableLines(const Card& card, EffectList list, const Effect& effect);
std::vector<Resource> playableResources(Operation operation);
std::vector<Token> playableTokens();

} // namespace orbat
