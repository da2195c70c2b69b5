#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// Compares a file's cards with the library's. An import removes nothing: what the file lacks stays.
ImportPlan planMerge(SetContents contents, const Catalogue& catalogue);

/// The library's set of that id, with the details and declarations that the file gives.
CardSet mergedSet(CardSet incoming, const Catalogue& catalogue);

/// Gives a file's card the stored pictures if it has none. A draft never replaces its transcription.
void keepWhatFileLacks(Card& card, const Card& stored);

} // namespace orbat
