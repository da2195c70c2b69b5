#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/text/problem.h"
#include "database/formats/io/file_format.h"

#include <QByteArray>
#include <QString>

#include <span>
#include <string>
#include <string_view>

namespace orbat {

struct DeckInput;

struct DeckFormat : FileFormat {
    /// Whether content is surely of this format, whatever its file is called. Null if only the extension tells.
    bool (*recognises)(std::string_view content) = nullptr;
    Result<Deck> (*read)(const DeckInput& input) = nullptr;
    QByteArray (*write)(const Deck& deck, const Catalogue& catalogue) = nullptr;
};

/// The text list comes first.
std::span<const DeckFormat> deckFormats();

struct DeckReading {
    Deck deck{};
    /// First the guesses about the file's layout, then the names that could mean several cards. Unknown cards stay in
    /// the deck, for legality to report.
    Problems warnings{};
    std::size_t layoutGuesses = 0;
    bool fromCode = false; // Then a warning after the guesses says that its cards have changed.
};

/// Reads any of `deckFormats()`, or a deck code; a file without cards is an error. A deck without a name takes the
/// file's. `encoding` is the code page of text that is not Unicode.
Result<DeckReading> readDeckFile(const QString& path, const Catalogue& catalogue, const std::string& encoding = {});

/// The same for decoded text, such as the clipboard's. `source` names it in problems.
Result<DeckReading> readDeckText(std::string_view text, const Catalogue& catalogue, const std::string& source = {});

/// The deck as a text list.
std::string deckListText(const Deck& deck, const Catalogue& catalogue);

/// What `writeDeckFile` would write.
Result<QByteArray> deckFileBytes(const QString& path, const Deck& deck, const Catalogue& catalogue);

/// The extension picks the format.
Result<> writeDeckFile(const QString& path, const Deck& deck, const Catalogue& catalogue);

} // namespace orbat
