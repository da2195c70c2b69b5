#include "core/lab/balance/posting.h"

#include "core/cards/traits.h"
#include "core/decks/known_cards.h"
#include "core/lab/studies/alignment.h"

#include <algorithm>

namespace orbat::lab {
namespace {

/// Cards that can take each other's place without upsetting the make-up of a deck.
bool areOfASort(const Card& a, const Card& b) {
    return a.kind == b.kind && a.hasTrait(Trait::Obstacle) == b.hasTrait(Trait::Obstacle) &&
           a.attacker.empty() == b.attacker.empty() && (a.types.empty() || armOf(a) == armOf(b));
}

/// So many copies, spread evenly through a pile.
Pile spreadThrough(const Pile& pile, int copies) {
    Pile spread;
    const int size = countCards(pile);
    for (int copy = 0; copy < copies && size > 0; ++copy) {
        int position = (2 * copy + 1) * size / (2 * copies);
        const auto holds = [&position](const DeckEntry& entry) { return (position -= entry.count) < 0; };
        spread.emplace_back(*std::ranges::find_if(pile, holds)).count = 1;
    }
    return spread;
}

} // namespace

std::optional<Arm> homeOf(const Card& card) {
    if (!card.types.empty())
        return armOf(card);
    for (const UnitClass slot : card.attacker.front)
        if (const std::optional<Arm> arm = armOf(maskOf(slot)))
            return arm;
    return std::nullopt;
}

Posting post(const Card& card, const Deck& host, const Catalogue& catalogue) {
    const auto peersIn = [&](const Deck& deck) {
        return entriesWhere(knownCards(deck.main, catalogue),
                            [&](const Card& other) { return &other != &card && areOfASort(card, other); });
    };
    Posting posting{&card, host};
    // A deck may be built on any number of one card, and nothing can stand in for that.
    if (const Pile peers = peersIn(host); !peers.empty() && card.deck != DeckLimit::Unlimited) {
        const int held = copiesIn(host.main, entryFor(card));
        DeckEdits edits{{entryFor(card), -held}};
        for (const DeckEntry& peer : spreadThrough(peers, held))
            edits.push_back({peer});
        posting.host = applyEdits(host, edits);
    }
    // At least half of the others stay.
    const Pile peers = peersIn(posting.host);
    posting.relieved = spreadThrough(peers, std::min(copiesAppraised, countCards(peers) / 2));
    return posting;
}

Contender Posting::with(Card version) const {
    version.id += " (on trial)";
    DeckEdits edits{{entryFor(version), copiesAppraised}};
    for (const DeckEntry& entry : relieved)
        edits.push_back({entry, -1});
    Deck deck = applyEdits(host, edits);
    deck.main = alignedWith(deck.main, host.main);
    return {std::move(deck), std::move(version)};
}

} // namespace orbat::lab
