#pragma once

#include "database/formats/sets/set_file.h"

namespace orbat {

/// Makes a file of another player's transcriptions fit this library's import of the same mod, whose set may have
/// another id. Unless the user chose that set, cards that are already transcribed there are left alone.
void joinTranscriptions(SetContents& contents, const Catalogue& catalogue, bool setIsChosen);

/// The set that has the most cards with these ids; null if none has any.
const CardSet* setWithMostOf(std::span<const std::string> ids, const Catalogue& catalogue);

/// The ids of the drafts that were merged into a card.
std::vector<std::string> mergedDesigns(const Card& card);

} // namespace orbat
