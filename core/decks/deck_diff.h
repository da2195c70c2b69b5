#pragma once

#include "core/decks/deck_edits.h"
#include "core/text/message.h"

#include <vector>

namespace orbat {

struct DeckDifference {
    DeckEntry card{};
    PileKind pile = PileKind::Main;
    int before = 0;
    int after = 0;

    /// The card's name, and its pile unless that is the main one.
    [[nodiscard]] Message label() const;
    /// "+2" or "-1".
    [[nodiscard]] std::string signedChange() const;
};

/// Every card whose count differs: the main pile first, each by name.
std::vector<DeckDifference> diffDecks(const Deck& before, const Deck& after);

/// The copies that the owner of `before` lacks to build the main pile of `after`.
Pile cardsAdded(const Deck& before, const Deck& after);

/// Whether two decks say the same, whatever the order of their entries.
bool sameContent(const Deck& left, const Deck& right);

/// `theirs`, with the changes that made `ours` out of `base`. Where both changed the same thing, ours wins.
Deck mergeDecks(const Deck& base, const Deck& ours, const Deck& theirs);

} // namespace orbat
