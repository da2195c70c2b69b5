#pragma once

#include "database/formats/decks/deck_file.h"

namespace orbat {

/// One word that stands for a deck's format and both its piles. The same cards always give the same code in one
/// library. It fails for a deck without cards, or with one that the library lacks.
Result<std::string> deckCodeOf(const Deck& deck, const Catalogue& catalogue);

/// Whether text is meant as a deck code, be it a mistyped one or one among other words.
bool holdsDeckCode(std::string_view text);

/// The deck has no name. A mistyped code, or one with a card that the library lacks, is refused. There is a warning if
/// its cards play otherwise than they did for its maker, and one for any other words in the text.
Result<DeckReading> readDeckCode(std::string_view text, const Catalogue& catalogue);

/// For a deck that came as a code: its faction, and four characters that tell it from other decks, as in "Allies 7KQ2".
std::string nameForCodedDeck(const Deck& deck, const Catalogue& catalogue);

} // namespace orbat
