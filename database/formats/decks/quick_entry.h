#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck_edits.h"

#include <string>
#include <string_view>

namespace orbat {

/// What a line such as "4 partisan" or "-1 factory" could mean.
struct QuickEntry {
    static constexpr std::size_t mostChoices = 50;

    std::string name{}; // As it was typed, without the count.
    bool removes = false;
    bool noCopies = false; // The count is 0.
    DeckEdits choices{};   // The likeliest first. The search stops once it has more than `mostChoices`.
    bool misspelt = false; // No card has such a name, and the choices are only near to it.

    [[nodiscard]] bool isCertain() const { return choices.size() == 1 && !misspelt; }
};

/// Counts and whole names are read as in a deck list. Otherwise each word may be the start of any word of a name, or
/// its plural. A minus in front removes copies, and then only the cards of `deck` are meant.
QuickEntry readQuickEntry(std::string_view line, const Pile& deck, const Catalogue& catalogue);

} // namespace orbat
