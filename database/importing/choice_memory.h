#pragma once

#include "database/formats/sets/findings.h"
#include "database/formats/sets/sheet_columns.h"
#include "database/store/library.h"

namespace orbat {

/// Adds the choices of earlier imports for the headings that `chosen` lacks.
Result<HeaderMapping> withRememberedChoices(HeaderMapping chosen, const Library& library);
Result<> rememberChoices(const Library& library, const HeaderMapping& chosen);

/// The same for the fixes of findings.
Result<FixChoices> withRememberedChoices(FixChoices chosen, const Library& library);
Result<> rememberChoices(const Library& library, const FixChoices& chosen);

/// A note for each column that is not read as its heading says, by a choice in `all` that is not in `chosen`.
std::vector<Message> describeRememberedChoices(const std::vector<SheetColumn>& columns, const HeaderMapping& all,
                                               const HeaderMapping& chosen);

} // namespace orbat
