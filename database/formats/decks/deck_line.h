#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"

#include <optional>
#include <string_view>

namespace orbat {

/// A line of a typed list. Names such as "88mm Flak" and "T-34 (1943)" look like counts and set codes, so each way
/// to read it is tried against the catalogue, the one that leaves most to the name first.
struct LineReading {
    DeckEntry entry;
    bool known = false;     // The catalogue has the name.
    bool counted = false;   // The line states a count.
    bool bracketed = false; // It does so as a heading would: "Name (3)".
};

LineReading readDeckLine(std::string_view line, const Catalogue& catalogue);

} // namespace orbat
