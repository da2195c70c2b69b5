#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// Compares a file's cards with the library's. An import removes nothing: cards, declarations and pictures that the
/// file lacks stay, and a draft never replaces its transcription.
ImportPlan planMerge(SetContents contents, const Catalogue& catalogue);

} // namespace orbat
