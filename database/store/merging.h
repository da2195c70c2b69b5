#pragma once

#include "core/cards/card_set.h"
#include "core/decks/format.h"

// Two edits of `base` as one, field by field. Where both changed the same field, `ours` wins.

namespace orbat {

CardSet mergeSets(const CardSet& base, const CardSet& ours, const CardSet& theirs);
Format mergeFormats(const Format& base, const Format& ours, const Format& theirs);

} // namespace orbat
