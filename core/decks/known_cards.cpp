#include "core/decks/known_cards.h"

namespace orbat {

std::vector<KnownCard> knownCards(const Pile& pile, const Catalogue& catalogue) {
    std::vector<KnownCard> known;
    known.reserve(pile.size());
    for (const DeckEntry& entry : pile) {
        if (const Card* card = catalogue.find(entry.card))
            known.push_back({&entry, card});
    }
    return known;
}

} // namespace orbat
