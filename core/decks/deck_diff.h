#pragma once

#include "core/decks/deck_edits.h"

#include <vector>

namespace orbat {

struct DeckDifference {
    DeckEntry card{};
    PileKind pile = PileKind::Main;
    int before = 0;
    int after = 0;
};

/// Every card whose count differs: the main pile first, each by name.
std::vector<DeckDifference> diffDecks(const Deck& before, const Deck& after);

/// The copies that the owner of `before` lacks to build the main pile of `after`.
Pile cardsAdded(const Deck& before, const Deck& after);

} // namespace orbat
