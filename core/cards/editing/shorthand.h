#pragma once

#include "core/cards/card_set.h"
#include "core/cards/fields/field.h"

#include <span>
#include <string>
#include <string_view>

namespace orbat {

/// A typed cell with the beginnings of words written out: "c d p2 vs t" is "close damage p2 vs tank". What could begin
/// several words is left for `setCell` to refuse. Files get no shorthand, as new words would change its meaning.
std::string expandShorthand(Field field, std::string_view text, std::span<const CardSet> sets = {});

/// What a cell of that field may hold, or nothing where it is plain.
std::string_view cellExample(Field field);

} // namespace orbat
