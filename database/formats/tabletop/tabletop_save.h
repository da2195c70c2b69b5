#pragma once

#include "core/decks/deck.h"
#include "core/text/problem.h"

#include <string>
#include <vector>

namespace orbat {

class Catalogue;

/// One picture on one sheet, however many cards show it.
struct CardDesign {
    SheetCell cell{};
    std::string name{}; // Often empty.
    std::string description{};
    CardRef exportedFrom{}; // For a card that Orbat wrote.
    bool unknown = false;   // Orbat wrote it for a deck entry that had no card.
};

struct TabletopPile {
    Deck deck{};                      // All but its main pile.
    std::vector<std::size_t> cards{}; // An index into the designs for each copy.
};

/// The cards of a Tabletop Simulator save, mod or saved object.
struct TabletopSave {
    std::string name{};
    std::vector<CardDesign> designs{};
    std::vector<TabletopPile> piles{};
    TabletopPile loose{}; // The cards that are in no pile.
    int skipped = 0;      // Cards without a sheet, such as the built-in playing cards.
};

/// Parses decoded text. Scripts in it are never run.
Result<TabletopSave> parseTabletopSave(std::string_view text, const std::string& fileName);

/// The library's card that Orbat exported as this design, or that an import made of it.
const Card* findDesign(const CardDesign& design, const Catalogue& catalogue);

/// The entry for one copy of a design: the card that `findDesign` gives, or else its name alone.
DeckEntry entryOfDesign(const CardDesign& design, const Catalogue& catalogue);

} // namespace orbat
