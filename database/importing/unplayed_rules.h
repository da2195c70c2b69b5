#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// Tells the plan which of the file's cards will not play as they read, and warns of each such sentence.
Result<> noteUnplayedRules(ImportPlan& plan, const Catalogue& catalogue, const Progress& progress);

/// The library's sets as they will be after the import.
std::vector<CardSet> setsAfter(const ImportPlan& plan, const Catalogue& catalogue);

} // namespace orbat
