#include "core/decks/deck_diff.h"

#include "core/text/folding.h"

#include <algorithm>
#include <map>

namespace orbat {

std::vector<DeckDifference> diffDecks(const Deck& before, const Deck& after) {
    std::vector<DeckDifference> differences;
    for (const PileKind pile : allOf<PileKind>()) {
        std::map<std::string, DeckDifference> byCard;
        const auto tally = [&](const Deck& deck, int DeckDifference::*side) {
            for (const DeckEntry& entry : pileOf(deck, pile)) {
                DeckDifference& difference = byCard[cardKey(entry)];
                difference.card = entry;
                difference.pile = pile;
                difference.*side += entry.count;
            }
        };
        tally(before, &DeckDifference::before);
        tally(after, &DeckDifference::after);

        std::multimap<std::string, const DeckDifference*> byName;
        for (const auto& [key, difference] : byCard) {
            if (difference.before != difference.after)
                byName.emplace(fold(difference.card.name), &difference);
        }
        for (const auto& [name, difference] : byName)
            differences.push_back(*difference);
    }
    return differences;
}

Pile cardsAdded(const Deck& before, const Deck& after) {
    Pile added;
    for (const DeckDifference& difference : diffDecks(before, after)) {
        if (difference.pile == PileKind::Main && difference.after > difference.before)
            added.emplace_back(difference.card).count = difference.after - difference.before;
    }
    return added;
}

} // namespace orbat
