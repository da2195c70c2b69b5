#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/decks/listed_name.h"
#include "core/text/problem.h"

#include <QByteArray>

#include <optional>
#include <string>
#include <string_view>

/// One reader and one writer for each format. The readers give names and hints, which deck_file.cpp then resolves.
namespace orbat {

class XmlReader;

Result<Deck> parseDeckList(std::string_view text, const Catalogue& catalogue, const std::string& fileName);

/// Each begins at the root element.
Result<Deck> parseCockatriceDeck(XmlReader& xml);
Result<Deck> parseOctgnDeck(XmlReader& xml, const Catalogue& catalogue);
QByteArray cockatriceDeckBytes(const Deck& deck, const Catalogue& catalogue);
QByteArray octgnDeckBytes(const Deck& deck, const Catalogue& catalogue);

/// Whether text begins with a header that has a column of names and another known one.
bool hasDeckTableHeader(std::string_view text);
bool isDeckHeading(std::string_view cell);
bool isCountHeading(std::string_view cell);
/// Such as "#", which counts copies only in a table without a plainer heading for that.
bool isNumberHeading(std::string_view cell);
Result<Deck> parseDeckTable(const QByteArray& bytes, const Catalogue& catalogue, const std::string& fileName,
                            Problems& warnings);
QByteArray deckTableBytes(const Deck& deck, const Catalogue& catalogue, char separator);

/// The name that an entry's card has now.
const std::string& presentName(const DeckEntry& entry, const Catalogue& catalogue);

/// What tells an entry's card from others of its name: nothing, "set", or "set/id" if they are in the same set.
/// An unknown card keeps the hint that it came with.
std::string sourceHint(const DeckEntry& entry, const Catalogue& catalogue);

/// "3" or, as spreadsheets write it, "3.0" or "3,0". A number past the limit stays past it.
std::optional<int> parseCopies(std::string_view text);
Failure namelessCard(Location where);
Failure notACount(Location where, std::string_view text);

} // namespace orbat
