#pragma once

#include "core/cards/card_set.h"
#include "database/formats/sets/sheet_columns.h"

namespace orbat {

/// A detail of a set as the text of a cell. Declarations are JSON, on one line.
std::string setCellText(const CardSet& set, SetColumn column);
Result<> setSetCell(CardSet& set, SetColumn column, std::string_view text);

} // namespace orbat
