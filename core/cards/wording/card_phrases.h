#pragma once

#include "core/cards/ability.h"
#include "core/cards/card_set.h"
#include "core/text/message.h"

#include <span>

// The phrases for cards in an ability's sentences.

namespace orbat {

/// "Artillery Tank"; empty if the filter has no such words.
Message filterWords(const CardFilter& filter, std::span<const CardSet> sets);

/// What a deed reaches: "2 of your Tank units in the front line".
Message reachedPhrase(const Deed& deed, std::span<const CardSet> sets);
/// What is counted: "enemy Tank units", "cards in your hand".
Message countedPhrase(const Selection& cards, std::span<const CardSet> sets);
/// Any one of them: "an enemy Tank unit".
Message singlePhrase(const Selection& cards, std::span<const CardSet> sets);
/// Those of either side: "Tank units".
Message unitsPhrase(const CardFilter& filter, std::span<const CardSet> sets);
/// Whether the card that a pointer names meets the filter: "this is in the front line".
Message qualityPhrase(const Selection& card, bool holds, std::span<const CardSet> sets);

} // namespace orbat
