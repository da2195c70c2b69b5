#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// Compares a file's cards with the library's. An import removes nothing: cards, declarations and pictures that the
/// file lacks stay, and a draft never replaces its transcription.
ImportPlan planMerge(SetContents contents, const Catalogue& catalogue);

/// Points another player's transcriptions at this library's import of the same mod, whatever its set is called, and
/// passes each on to the drafts that they had merged into it.
void joinTranscriptions(SetContents& contents, const Catalogue& catalogue, bool setIsChosen);

/// The set that has the most cards with these ids; null if none has any.
const CardSet* setWithMostOf(std::span<const std::string> ids, const Catalogue& catalogue);

/// The ids of the drafts that were merged into a card.
std::vector<std::string> mergedDesigns(const Card& card);

} // namespace orbat
