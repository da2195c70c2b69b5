#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"

#include <string_view>
#include <vector>

namespace orbat {

struct LineReading {
    DeckEntry entry{};
    std::vector<std::string_view> tags{}; // They point into the line.
    bool known = false;                   // The catalogue has the name.
    bool counted = false;                 // The line states a count.
    bool bracketed = false;               // It does so as a heading would: "Name (3)".
};

/// Reads a line of a typed list as a card. Names such as "88mm Flak" and "T-34 (1943)" look like counts and set
/// codes, so each way to read the line is tried against the catalogue, the one that leaves most to the name first.
LineReading readDeckLine(std::string_view line, const Catalogue& catalogue);

} // namespace orbat
