#pragma once

#include "core/cards/catalogue.h"
#include "core/support/progress.h"
#include "database/formats/sets/sheet_columns.h"

#include <QByteArray>
#include <QStringList>

#include <map>

namespace orbat {

/// Picture files by their key in a library.
using PictureFiles = std::map<std::string, QByteArray>;

/// The checked cards of a file. Their `art` and `face` are keys of `pictures`.
struct SetContents {
    CardSet set{};
    std::vector<Card> cards{};
    PictureFiles pictures{};
    Problems warnings{};
    bool picturesOutside = false; // Some were left out, which allowing their folder would bring in.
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
};

/// Reads YAML, CSV, TSV, xlsx, ods, or a zip of one of these with its pictures. All problems come at once.
Result<SetContents> readSetFile(const QString& path, const SetReading& reading);

} // namespace orbat
