#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// Gives each card from Tabletop Simulator that has no picture its cell of its sheet. Only one sheet is in memory at a
/// time. Returns the sheets that are missing or unreadable, which are no reason to stop.
Result<std::vector<MissingSheet>> cutSheets(SetContents& contents, const ImportRequest& request, Progress& progress);

} // namespace orbat
