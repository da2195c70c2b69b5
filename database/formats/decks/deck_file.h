#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/text/problem.h"

#include <QByteArray>
#include <QString>

#include <string>
#include <string_view>

namespace orbat {

struct DeckReading {
    Deck deck;
    /// Names that several sets share, and the like. Unknown cards stay in the deck, for legality to report.
    Problems warnings;
};

/// Reads a text list, `.cod`, `.o8d`, a spreadsheet, or the largest pile of a Tabletop Simulator save.
/// The content tells the format. A deck without a name takes the file's.
Result<DeckReading> readDeckFile(const QString& path, const Catalogue& catalogue, const std::string& encoding = {});

/// The same for decoded text, such as the clipboard's. `source` names it in problems.
Result<DeckReading> readDeckText(std::string_view text, const Catalogue& catalogue, const std::string& source = {});

/// The deck as a text list.
std::string deckListText(const Deck& deck, const Catalogue& catalogue);

/// What `writeDeckFile` would write.
Result<QByteArray> deckFileBytes(const QString& path, const Deck& deck, const Catalogue& catalogue);

/// Writes `.txt`, `.cod`, `.o8d`, `.csv` or `.tsv`, by the extension.
Result<> writeDeckFile(const QString& path, const Deck& deck, const Catalogue& catalogue);

} // namespace orbat
