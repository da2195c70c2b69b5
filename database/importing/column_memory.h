#pragma once

#include "database/formats/sets/sheet_columns.h"
#include "database/store/library.h"

namespace orbat {

/// Adds the choices of earlier imports for the headings that `chosen` lacks.
Result<HeaderMapping> withRememberedChoices(HeaderMapping chosen, const Library& library);
Result<> rememberChoices(const Library& library, const HeaderMapping& chosen);

/// A note for each column that is not read as its heading says, though `chosen` does not ask for that.
std::vector<Message> describeRememberedChoices(const std::vector<SheetColumn>& columns, const HeaderMapping& chosen);

} // namespace orbat
