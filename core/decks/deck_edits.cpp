#include "core/decks/deck_edits.h"

#include "core/text/folding.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace orbat {

DeckEntry entryFor(const Card& card, int count) {
    return {.name = card.name, .card = card.ref(), .count = count};
}

std::string cardKey(const DeckEntry& entry) {
    return entry.card.set + '\n' + entry.card.id + '\n' + (entry.card.empty() ? fold(entry.name) : std::string());
}

int copiesIn(const Pile& pile, const DeckEntry& card) {
    int copies = 0;
    for (const DeckEntry& entry : pile) {
        if (entry.card == card.card && (!card.card.empty() || fold(entry.name) == fold(card.name)))
            copies += entry.count;
    }
    return copies;
}

Deck applyEdits(Deck deck, std::span<const DeckEdit> edits) {
    for (const DeckEdit& edit : edits)
        pileOf(deck, edit.pile).emplace_back(edit.card).count = edit.copies;
    for (Pile* pile : {&deck.main, &deck.maybe}) {
        *pile = mergedPile(std::move(*pile));
        for (DeckEntry& entry : *pile)
            entry.count = std::min(entry.count, mostCopiesInDeck);
    }
    return deck;
}

DeckEdits moveEdits(const DeckEntry& card, PileKind from) {
    return {{card, -card.count, from}, {card, card.count, otherPile(from)}};
}

Pile mergedPile(Pile pile) {
    Pile merged;
    std::unordered_map<std::string, std::size_t> places;
    for (DeckEntry& entry : pile) {
        const auto [place, isNew] = places.emplace(cardKey(entry), merged.size());
        if (isNew) {
            entry.count = std::max(entry.count, 0);
            merged.push_back(std::move(entry));
            continue;
        }
        DeckEntry& first = merged[place->second];
        first.count = static_cast<int>(
            std::clamp<std::int64_t>(std::int64_t{first.count} + entry.count, 0, std::numeric_limits<int>::max()));
        if (first.guid.empty() && first.section.empty()) {
            first.guid = std::move(entry.guid);
            first.section = std::move(entry.section);
        }
    }
    std::erase_if(merged, [](const DeckEntry& entry) { return entry.count == 0; });
    return merged;
}

} // namespace orbat
