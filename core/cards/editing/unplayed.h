#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/text/message.h"

#include <span>
#include <string>

// How lists, warnings and the lab tell of a card that does not do all that it says.

namespace orbat {

/// Whether it has no unplayed sentence, and no rule outside its ability.
bool playsAsWritten(const Card& card, std::span<const CardSet> sets);

/// "Not played: “Teleport this.”"
Message describeUnplayed(std::span<const std::string> sentences);
Message printOnlyNote();

/// One of the two; empty for a card that plays as written.
Message unplayedNote(const Card& card, std::span<const CardSet> sets);

} // namespace orbat
