#pragma once

#include "database/formats/sets/set_file.h"
#include "database/store/library.h"

namespace orbat {

/// A deck as a file last gave it, and the library's deck that was made of it.
struct ImportedDeck {
    FileDeck given{};
    DeckId id = 0;
};

/// What files have said of a set so far. The next import compares both its file and the library with this, to learn
/// which of them has changed what.
///
/// Most cards are as the library had them after the last import, so only the others are written out.
struct ImportBaseline {
    CardSet set{}; // With `themeDigest` in place of its theme.
    HistoryMark mark{};
    std::vector<Card> differing{};
    std::vector<ImportedDeck> decks{};
};

/// Stands for a theme, which may be megabytes long. The digest of a digest is itself.
std::string themeDigest(const std::string& theme);

/// None for a set that was last imported by version 1, or never.
Result<std::optional<ImportBaseline>> readBaseline(const Library& library, const std::string& setId);
std::string baselineText(const ImportBaseline& baseline);
/// Stores the text of a baseline, and returns the one that it replaces.
Result<std::string> swapBaseline(const Library& library, const std::string& setId, const std::string& text);

/// By set, the file that was last imported into it.
Result<std::map<std::string, QString>> importSources(const Library& library);
Result<> noteImportSource(const Library& library, const std::string& setId, const QString& path);

} // namespace orbat
