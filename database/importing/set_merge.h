#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// Compares a file's cards with the library's. What the file lacks stays, and all that it says is taken.
ImportPlan planMerge(SetContents contents, const Catalogue& catalogue);

/// The same for a set and cards that are already as they shall be.
ImportPlan planChanges(SetContents contents, const Catalogue& catalogue);

/// `before`, which may be null, with the details and declarations that the file gives. In a `whole` file, such as a
/// release, an empty description or theme means none.
CardSet mergedSet(CardSet incoming, const CardSet* before, const Catalogue& catalogue, bool whole = false);

/// Gives a file's card the stored pictures if it has none. A draft never replaces its transcription.
/// A release lacks nothing but the custom fields that it holds back.
void keepWhatFileLacks(Card& card, const Card& stored, const ReleaseNote* release = nullptr);

} // namespace orbat
