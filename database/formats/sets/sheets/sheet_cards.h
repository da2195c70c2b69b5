#pragma once

#include "database/formats/sets/set_pictures.h"

namespace orbat {

/// A spreadsheet's cards, whose `art` and `face` are paths still.
struct SheetCards {
    SetContents contents{};
    CardPlace placeOf{};
    bool exported = false; // Orbat wrote the file.
};

/// Takes every table of cards, settles the set and the ids, fills the missing columns from the catalogue's cards, and
/// checks everything.
Result<SheetCards> readSheetCards(QByteArray bytes, const std::string& fileName, const SetReading& reading);

} // namespace orbat
