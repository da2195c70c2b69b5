#pragma once

#include "database/formats/sets/sheets/cell_mending.h"
#include "database/formats/sets/sheets/sheet_table.h"

// What a row is: a card of some kind, or no card at all.

namespace orbat {

enum class RowRole : std::uint8_t {
    Card,
    Ignored,   // A comment, or totals that say so.
    Heading,   // Of the rows below it.
    Note,      // A lone remark, or numbers without a name.
    StruckOut, // A card that has been cut.
};
RowRole roleOfRow(const SheetTable& table, const TableRow& row);

/// What a tab's name, a title or a heading says about the cards below it.
CardSort hintIn(std::string_view text);

/// The kind that has the fields which the row fills in. `hints` settle a row that fills in none, or a tie.
std::optional<Kind> kindByCells(const SheetTable& table, const TableRow& row, std::span<const Kind> hints);

} // namespace orbat
