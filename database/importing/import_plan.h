#pragma once

#include "database/formats/sets/set_file.h"
#include "database/formats/tabletop/sheet_fetch.h"
#include "database/store/library.h"

namespace orbat {

struct ImportRequest {
    QString path{};
    std::string setId{};     // Empty for the set that the file names.
    HeaderMapping mapping{}; // On top of the choices that the library remembers.
    QStringList tabletopFolders{};
    LocatedSheets sheets{};
    std::string newSetName{}; // For when `setId` is new to the library.
};

struct MissingSheet {
    QString url{};
    int cards = 0;
};

struct PlannedDeck {
    Deck deck{};
    std::string pileKey{}; // By which a later import knows the pile, however the deck has been edited since.
};

/// What an import would do. Making one changes nothing.
struct ImportPlan {
    CardSet set{};
    CardChanges changes{}; // Only what differs from the library.
    int added = 0;
    int updated = 0;
    std::vector<CardRef> unchanged{};
    PictureFiles pictures{};
    HeaderMapping mapping{}; // To remember.
    Problems warnings{};

    std::vector<PlannedDeck> decks{};
    std::vector<MissingSheet> missingSheets{};
    int drafts = 0; // Among the file's cards, after the import.

    [[nodiscard]] bool changesNothing() const { return changes.empty() && decks.empty(); }
    [[nodiscard]] QStringList missingUrls() const;
};

/// Reads a card file, a deck list or a Tabletop Simulator save, and compares it with the library, whose cards
/// `catalogue` holds. `columns` receives a spreadsheet's columns, even if the file has problems.
Result<ImportPlan> planImport(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                              Progress& progress, std::vector<SheetColumn>* columns = nullptr);

struct ImportOutcome {
    CardChanges undoing{};
    std::vector<DeckId> decks{};
};

/// All or nothing.
Result<ImportOutcome> applyImport(const Library& library, const ImportPlan& plan, Progress& progress);

} // namespace orbat
