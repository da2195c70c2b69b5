#include "core/decks/deck_diff.h"

#include "core/text/folding.h"

#include <algorithm>
#include <map>

namespace orbat {

Message DeckDifference::label() const {
    return pile == PileKind::Main ? Message::verbatim(card.name) : msg("Decks", "%1 (maybe)").arg(card.name);
}

std::string DeckDifference::signedChange() const {
    return (after > before ? "+" : "") + std::to_string(after - before);
}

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

        std::multimap<std::string, const DeckDifference*, NaturalLess> byName;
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

bool sameContent(const Deck& left, const Deck& right) {
    return left.name == right.name && left.format == right.format && left.notes == right.notes &&
           left.gameGuid == right.gameGuid && left.sections == right.sections && diffDecks(left, right).empty();
}

Deck mergeDecks(const Deck& base, const Deck& ours, const Deck& theirs) {
    if (sameContent(base, theirs))
        return ours;
    DeckEdits edits;
    for (const DeckDifference& change : diffDecks(base, ours))
        edits.push_back({change.card, change.after - copiesIn(pileOf(theirs, change.pile), change.card), change.pile});
    Deck merged = applyEdits(theirs, edits);
    for (std::string Deck::*field : {&Deck::name, &Deck::format, &Deck::notes, &Deck::gameGuid, &Deck::sections}) {
        if (ours.*field != base.*field)
            merged.*field = ours.*field;
    }
    return merged;
}

} // namespace orbat
