#pragma once

#include "core/decks/deck.h"

/// OCTGN may know one name under several GUIDs, while a deck has one entry for each card. That entry's `guid` then
/// lists the others with their copies, as "first; 2x second".
namespace orbat {

/// Notes the GUIDs of repeated entries on the first, so that they outlast `mergedPile`.
void gatherGuids(Pile& pile);

struct GuidShare {
    std::string guid;
    int copies;
};

/// The entry's copies by GUID. The first takes up any change to the count, down to one copy.
std::vector<GuidShare> guidShares(const DeckEntry& entry);

} // namespace orbat
