#pragma once

#include "core/cards/card.h"

#include <QString>
#include <QStringList>

#include <string>

namespace orbat {

/// A picture's address as a save writes it, without tags such as `{en}`. Of several languages, English or the first.
QString plainSheetUrl(const QString& written);

/// The ways in which the game may have spelt an address, the one to fetch first: "http://" is added where a scheme is
/// missing, and a sheet on Steam is on its new host and its old one.
QStringList sheetUrlSpellings(const QString& url);

/// The cell as others may see it: of a path on this computer, only the file's name is left.
SheetCell withoutLocalPaths(SheetCell cell);

/// The id of the draft for a card design. It is the same for everyone who imports the same mod.
std::string designId(const SheetCell& cell);

/// The name of a design that has none: unique, and as stable as its id.
std::string placeholderName(const SheetCell& cell);

/// The custom field in which a card lists the ids of the drafts that were merged into it, with commas between them.
inline constexpr std::string_view duplicateDesignsField = "tabletop duplicates";

} // namespace orbat
