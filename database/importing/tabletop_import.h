#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// The settings that tie each imported pile to its deck.
inline constexpr const char* importedPilesGroup = "imported-piles";

/// One card for each design and one deck for each pile. Cards that are in the set already keep their values.
/// Unless the request names a set, cards that Orbat exported from this library are used as they are.
Result<ImportPlan> planTabletopImport(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                                      Progress& progress);

} // namespace orbat
