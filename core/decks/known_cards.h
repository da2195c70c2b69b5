#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"

#include <span>
#include <vector>

namespace orbat {

/// An entry of a pile, with its card.
struct KnownCard {
    const DeckEntry* entry = nullptr;
    const Card* card = nullptr;
};

/// The entries that the catalogue knows, in the pile's order. They point into both.
std::vector<KnownCard> knownCards(const Pile& pile, const Catalogue& catalogue);

/// Copies of the entries whose card passes a test, under the cards' present names.
template <class Test>
Pile entriesWhere(std::span<const KnownCard> cards, Test test) {
    Pile entries;
    for (const KnownCard& known : cards) {
        if (test(*known.card))
            entries.emplace_back(*known.entry).name = known.card->name;
    }
    return entries;
}

} // namespace orbat
