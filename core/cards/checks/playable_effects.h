#pragma once

#include "core/cards/card.h"
#include "core/text/message.h"

#include <vector>

namespace orbat {

/// `effect` with all that its operation does not use put back to the default.
Effect withoutUnusedParts(const Effect& effect);

enum class EffectList : std::uint8_t { Effects, Breakthrough };

/// What the check of abilities has against an effect in that list of that card; empty if nothing.
Message whyUnplayable(const Card& card, EffectList list, const Effect& effect);

/// The choices that pass it, given the effect's other parts.
std::vector<Operation> playableOperations(const Card& card, EffectList list);
std::vector<Trigger> playableTriggers(const Card& card, EffectList list, Operation operation);
std::vector<Duration> playableDurations(const Card& card, EffectList list, const Effect& effect);
std::vector<Line> playableLines(const Card& card, EffectList list, const Effect& effect);
std::vector<Resource> playableResources(Operation operation);
std::vector<Token> playableTokens();

} // namespace orbat
