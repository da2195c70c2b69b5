#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// Plans the import of a file of cards. `link` is the file's, if it has one.
Result<ImportPlan> planCardImport(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                                  const LinkedFile* link, Progress& progress, std::vector<SheetColumn>& columns);

} // namespace orbat
