#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/text/message.h"

#include <span>

namespace orbat {

/// What a face prints after a trait's name: its ability and its reminder. So that the rule is printed once, a reminder
/// that reads like one gives way to the ability.
Message traitText(std::string_view id, const Card& bearer, std::span<const CardSet> sets);

} // namespace orbat
