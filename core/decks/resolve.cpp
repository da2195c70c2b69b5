#include "core/decks/resolve.h"

#include "core/decks/deck_edits.h"
#include "core/text/folding.h"

#include <algorithm>
#include <set>

namespace orbat {
namespace {

/// Why `card` may not be what the entry meant; empty if there is no doubt.
Message doubtAbout(const DeckEntry& entry, const Card& card, const Catalogue& catalogue) {
    if (!entry.card.set.empty()) {
        if (fold(entry.card.set) == fold(card.set))
            return {};
        return msg("Decks", "The set “%1” has no “%2”, so the one from “%3” is used.")
            .arg(entry.card.set)
            .arg(card.name)
            .arg(card.set);
    }
    if (!nameIsShared(catalogue, card))
        return {};
    return msg("Decks", "Several sets have “%1”; the one from “%2” is used. To choose, add a set’s id in brackets.")
        .arg(card.name)
        .arg(card.set);
}

} // namespace

const Card* findNamedCard(const Catalogue& catalogue, std::string_view name, std::string_view set) {
    const std::string foldedSet = fold(set);
    const Card* best = nullptr;
    for (const CatalogueCardPtr& entry : catalogue.named(name)) {
        const Card& card = entry->card;
        if (!set.empty() && fold(card.set) != foldedSet)
            continue;
        if (best == nullptr)
            best = &card;
        // Within one set, "Lodz" and "Łódź" may be two cards.
        if (card.set == best->set && card.name == name)
            return &card;
    }
    return best;
}

bool nameIsShared(const Catalogue& catalogue, const Card& card) {
    return std::ranges::any_of(catalogue.named(card.name),
                               [&](const CatalogueCardPtr& other) { return other->card.set != card.set; });
}

ResolvedDeck resolveDeck(Deck deck, const Catalogue& catalogue) {
    std::vector<Message> warnings;
    std::set<const Card*> doubted;
    for (Pile* pile : {&deck.main, &deck.maybe}) {
        for (DeckEntry& entry : *pile) {
            const Card* card = catalogue.find(entry.card);
            if (card == nullptr) {
                card = findNamedCard(catalogue, entry.name, entry.card.set);
                if (card == nullptr)
                    card = findNamedCard(catalogue, entry.name);
                if (card == nullptr)
                    continue;
                if (Message doubt = doubtAbout(entry, *card, catalogue); !doubt.empty() && doubted.insert(card).second)
                    warnings.push_back(std::move(doubt));
            }
            entry.name = card->name;
            entry.card = card->ref();
        }
        *pile = mergedPile(std::move(*pile));
    }
    return {std::move(deck), std::move(warnings)};
}

Message suggestNames(const Catalogue& catalogue, std::string_view name) {
    return suggestNames(catalogue.nearestNames(name));
}

Message suggestNames(const std::vector<std::string>& nearest) {
    std::vector<Message> names;
    names.reserve(nearest.size());
    for (const std::string& name : nearest)
        names.push_back(msg("Decks", "“%1”").arg(name));
    return names.empty() ? Message() : msg("Decks", "Did you mean %1?").arg(Message::joined(std::move(names)));
}

} // namespace orbat
