#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/text/problem.h"

#include <QByteArray>

#include <optional>
#include <string>
#include <string_view>

/// The functions that fill the table of formats in deck_file.cpp, and what they share. Readers give names and hints,
/// which deck_file.cpp then ties to cards.
namespace orbat {

struct DeckInput {
    std::string_view content; // Decoded text, or the bytes of a workbook.
    const Catalogue& catalogue;
    const std::string& fileName;
    Problems& guesses; // Gets a note for each guess that the reader makes.
};

Result<Deck> parseDeckList(const DeckInput& input);

bool isCockatriceDeck(std::string_view text);
bool isOctgnDeck(std::string_view text);
bool isMtgoDeck(std::string_view text);
Result<Deck> parseCockatriceDeck(const DeckInput& input);
Result<Deck> parseOctgnDeck(const DeckInput& input);
Result<Deck> parseMtgoDeck(const DeckInput& input);
QByteArray cockatriceDeckBytes(const Deck& deck, const Catalogue& catalogue);
QByteArray octgnDeckBytes(const Deck& deck, const Catalogue& catalogue);
/// Why text that should be one of those three is none of them.
Failure notAnXmlDeck(const DeckInput& input);

/// Whether text begins with a header that has a column of names and another known one.
bool hasDeckTableHeader(std::string_view text);
Result<Deck> parseDeckTable(const DeckInput& input);
QByteArray deckTableBytes(const Deck& deck, const Catalogue& catalogue, char separator);

/// The name that an entry's card has now.
const std::string& presentName(const DeckEntry& entry, const Catalogue& catalogue);

/// What tells an entry's card from others of its name: nothing, "set", or "set/id" if they are in the same set.
/// An unknown card keeps the hint that it came with.
std::string sourceHint(const DeckEntry& entry, const Catalogue& catalogue);
/// The other way round. A set's name becomes its id.
CardRef hintedCard(std::string_view hint, const Catalogue& catalogue);

/// "3" or, as spreadsheets write it, "3.0" or "3,0". A number past the limit stays past it.
std::optional<int> parseCopies(std::string_view text);
/// Takes the first line off a text.
std::string_view takeLine(std::string_view& text);

Failure namelessCard(Location where);
Failure notACount(Location where, std::string_view text);
Problem noCopiesNote(Location where, std::string_view name);

} // namespace orbat
