#pragma once

#include "database/formats/sets/set_file.h"
#include "database/formats/tabletop/sheet_fetch.h"
#include "database/importing/linked_files.h"
#include "database/store/library.h"

#include "database/importing/import_baseline.h"
#include <memory>
#include <optional>
#include <set>

namespace orbat {

struct ImportRequest {
    QString path{};
    std::string setId{};     // Empty for the set that the file names.
    HeaderMapping mapping{}; // On top of the choices that the library remembers.
    QStringList tabletopFolders{};
    LocatedSheets sheets{};
    std::string newSetName{};     // For when `setId` is new to the library.
    std::string encoding{};       // Of text that is not Unicode. A linked file remembers it.
    QStringList pictureFolders{}; // Allowed besides the file's own. A linked file remembers them.
    bool textAsAbility = false;   // A text that would play becomes the card's ability. A linked file remembers it.

    Leniency leniency = Leniency::None;
    FixChoices choices{}; // On top of those that the library remembers.
    // For a set that the library has:
    bool removeMissing = false;             // Removes every card of the set that the file lacks.
    std::map<std::string, bool> removals{}; // By id, whether to remove such a card, whatever else is said.
    bool overwrite = false;                 // Keeps no edit or deletion that was made in Orbat.
    std::set<std::string> fileWins{};       // The keys of the clashes in which the file's value is taken.
};

struct MissingSheet {
    QString url{};
    int cards = 0;
};

struct PlannedDeck {
    Deck deck{};
    std::string pileKey{}; // Lets a later import of the same pile find this deck, even after it was edited.
    DeckId updates = 0;    // The deck that an earlier edition of the file made, or 0 for a new deck.
    Deck before{};         // That deck as the earlier edition had it.
    std::optional<std::size_t> inBaseline{};
};

/// A card of the set that the file lacks.
struct MissingCard {
    std::string id{};
    std::string name{};
    bool removed = false;
};

/// Something that was changed both in Orbat and in its file, in different ways.
struct Clash {
    std::string key{};
    std::string name{}; // Of the card, set, faction or trait.
    Message part{};     // "Armor"
    Message inOrbat{};
    Message inFile{};
};

/// What a plan was made from, so that `applyImport` can tell whether it still holds.
struct PlanBasis {
    ImportRequest request{};
    std::string fileStamp{};
    CataloguePtr catalogue{};
    std::int64_t deckChanges = 0;
};

/// What an import would do. Making one changes nothing.
struct ImportPlan {
    CardSet set{};
    CardChanges changes{}; // Only what differs from the library.
    int added = 0;
    int updated = 0;
    std::vector<CardRef> unchanged{};
    std::vector<SetColumn> changedDetails{}; // Of a set that the library has already.
    PictureFiles pictures{};
    bool picturesOutside = false; // Some were left out because their folder is not allowed.
    HeaderMapping mapping{};      // To remember.
    FixChoices choices{};         // To remember.
    Problems warnings{};
    std::vector<Finding> findings{};
    std::string resembles{}; // As in `SetContents`.
    std::optional<ReleaseNote> release{};
    std::vector<MissingCard> missing{};
    /// By id, the file's cards that have sentences which the engine does not play.
    std::map<std::string, std::vector<std::string>> unplayed{};
    std::set<std::string> printOnly{}; // The ids of those with a rule outside their ability.
    int abilityOffers = 0;             // How many cards `textAsAbility` would change.

    std::vector<PlannedDeck> decks{};
    std::vector<MissingSheet> missingSheets{};
    int drafts = 0; // Among the file's cards, after the import.

    bool linked = false;
    std::optional<ImportBaseline> baseline{}; // For the next import, of a file of cards. It has no mark yet.
    std::vector<Clash> clashes{};
    int editsKept = 0;     // Cards that keep an edit made in Orbat.
    int deletionsKept = 0; // Cards of the file that stay deleted.

    PlanBasis basis{};

    [[nodiscard]] bool changesNothing() const { return changes.empty() && decks.empty() && !release; }
    [[nodiscard]] QStringList missingUrls() const;
};

/// Reads a card file, a deck list or a Tabletop Simulator save, and compares it with the library, whose cards
/// `catalogue` holds. `columns` receives a spreadsheet's columns, even if the file has problems.
Result<ImportPlan> planImport(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                              Progress& progress, std::vector<SheetColumn>* columns = nullptr);

/// The request, with the choices that the file's link remembers.
ImportRequest withChoicesOfLink(ImportRequest request, const LinkedFile& link);

enum class Linking : std::uint8_t { AsBefore, Link, Unlink };

struct ImportOptions {
    Linking linking = Linking::AsBefore;
    bool undoable = true;        // The undo holds a copy of every card.
    bool remembersFixes = false; // Also those that leniency took, and not only the chosen ones.
};

struct ImportOutcome {
    CardChanges undoing{};
    std::vector<DeckId> decks{}; // The new ones.
    /// The plan that was carried out instead, if the library had changed since the first was made.
    std::shared_ptr<const ImportPlan> replanned{};
    /// For `swapBaseline`, when undoing.
    std::optional<std::string> formerBaseline{};
};

/// Notes in the library that the set is now as in the plan's release.
Result<> recordRelease(const Library& library, const ImportPlan& plan);

/// All or nothing. If the library is no longer as the plan found it, the import is planned again inside the write
/// transaction, so it never writes back an older copy of what the file does not change.
Result<ImportOutcome> applyImport(const Library& library, const ImportPlan& plan, Progress& progress,
                                  const ImportOptions& options = {});

} // namespace orbat
