#pragma once

#include "core/cards/catalogue.h"
#include "core/text/problem.h"

#include <string_view>

namespace orbat {

struct FoundCard {
    const Card* card = nullptr;
    Message warning{}; // Not empty if another set's card could have been meant.
};

/// The card that a person means by a name, an id, `Name (set)`, `id (set)` or `set/id`.
/// The error for an unknown card offers the nearest names.
Result<FoundCard> lookUpCard(const Catalogue& catalogue, std::string_view text);

} // namespace orbat
