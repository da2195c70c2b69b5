#pragma once

#include "core/cards/catalogue.h"
#include "core/support/progress.h"
#include "database/formats/sets/sheet_columns.h"

#include <QByteArray>
#include <QStringList>

#include "core/decks/deck.h"
#include "database/formats/sets/findings.h"
#include <QDateTime>
#include <functional>
#include <map>
#include <set>

namespace orbat {

/// Picture files by their key in a library.
using PictureFiles = std::map<std::string, QByteArray>;

/// A deck that comes with a set's cards.
struct FileDeck {
    std::string key{}; // Tells it from the file's other decks, in every edition of the file.
    Deck deck{};       // Without a name, it is called after the set and the key.
};

/// What makes a zip a release: it holds the whole set, so what it lacks has been removed.
struct ReleaseNote {
    std::string version{};
    std::string note{};
    QDateTime madeAt{};
    std::set<std::string> customFields{}; // The names of those that were not held back.
};

/// The checked cards of a file. Their `art` and `face` are keys of `pictures`.
struct SetContents {
    CardSet set{};
    std::vector<Card> cards{};
    PictureFiles pictures{};
    Problems warnings{};
    bool picturesOutside = false; // Some were left out, which allowing their folder would bring in.
    std::vector<Finding> findings{};
    std::vector<FileDeck> decks{};
    std::optional<ReleaseNote> release{};
    std::string resembles{}; // The id of a stored set that the file is probably a new edition of, yet does not go into.
};

struct SetReading {
    /// Lends its declarations, and the values of the columns that a spreadsheet lacks.
    const Catalogue& catalogue;
    Progress& progress;
    std::string setId{}; // Names the set, whatever the file says.
    HeaderMapping mapping{};
    /// Receives a spreadsheet's columns, even if reading fails, since another mapping may mend that.
    std::vector<SheetColumn>* columns = nullptr;
    std::string encoding{};       // Of text and names in a zip that are not Unicode; see `decodeText`.
    QStringList pictureFolders{}; // Allowed besides the file's own. Their pictures are matched to cards by name too.
    bool textAsAbility = false;   // A card's text becomes its ability, if all of it would play.
    Leniency leniency = Leniency::None;
    FixChoices choices{};

    QString path{};                           // Absolute.
    std::string linkedSet{};                  // The set that the file is linked to, if any.
    std::map<std::string, QString> sources{}; // By set, the file that was last imported into it.
    /// Called once the set is known, for the catalogue to read the cards against. `isHome` tells a file in which the
    /// designer keeps the set from one that Orbat may have exported.
    std::function<Result<const Catalogue*>(const std::string& setId, bool isHome)> catalogueFor{};
};

/// Reads YAML, CSV, TSV, xlsx, ods, or a zip of one of these with its pictures. All problems come at once.
Result<SetContents> readSetFile(const QString& path, const SetReading& reading);

} // namespace orbat
