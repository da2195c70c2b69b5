#pragma once

#include "core/decks/deck.h"

/// An OCTGN file may list one card several times, under other GUIDs or in other sections, while a pile has one entry
/// for each card. That entry's `guid` then lists the others with their copies, as "first; 2x second", and its
/// `section` has a line for each.
namespace orbat {

/// Copies the GUIDs and sections of a card's later entries into its first, which is the one that `mergedPile` keeps.
void gatherOctgnShares(Pile& pile);

struct OctgnShare {
    std::string guid{};
    std::string section{};
    int copies = 0;
};

/// The entry's copies as its file listed them. The first share takes up any change to the count, down to one copy.
std::vector<OctgnShare> octgnShares(const DeckEntry& entry);

} // namespace orbat
