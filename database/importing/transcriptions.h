#pragma once

#include "database/formats/sets/set_file.h"

namespace orbat {

/// Points another player's transcriptions at this library's import of the same mod, whatever its set is called, and
/// passes each on to the drafts that they had merged into it. Unless the set is chosen, only drafts are replaced there.
void joinTranscriptions(SetContents& contents, const Catalogue& catalogue, bool setIsChosen);

/// The set that has the most cards with these ids; null if none has any.
const CardSet* setWithMostOf(std::span<const std::string> ids, const Catalogue& catalogue);

/// The ids of the drafts that were merged into a card.
std::vector<std::string> mergedDesigns(const Card& card);

} // namespace orbat
