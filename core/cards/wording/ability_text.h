#pragma once

#include "core/cards/ability.h"
#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/text/message.h"

#include <span>

namespace orbat {

/// How Orbat reads an ability. In English, these words compile back to the same ability on that card.
Message abilityText(const Ability& ability, const Card& card, std::span<const CardSet> sets = {});

/// The sentences of some steps alone, such as one option of a choice.
Message clausesText(const Clauses& clauses, std::span<const CardSet> sets = {});
Message deedText(const Deed& deed, std::span<const CardSet> sets = {});

} // namespace orbat
