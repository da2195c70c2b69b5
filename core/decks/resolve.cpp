#include "core/decks/resolve.h"

#include "core/decks/deck_edits.h"
#include "core/decks/listed_name.h"
#include "core/text/folding.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace orbat {
namespace {

/// Why `card` may not be what the entry meant; empty if there is no doubt.
Message doubtAbout(const DeckEntry& entry, const Card& card, const Catalogue& catalogue) {
    const auto rival = [&](const Card* other) { return fold(other->name) != fold(card.name); };
    if (fold(entry.name) != fold(card.name) && std::ranges::any_of(catalogue.namedAlike(entry.name), rival))
        return msg("Decks", "“%1” could mean several cards; “%2” is used.").arg(entry.name).arg(card.name);
    if (!entry.card.set.empty()) {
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

/// The card of an entry whose name still holds its set or its id: "Sand Cat (dunes)".
const Card* cardOfMarkedName(std::string_view text, const Catalogue& catalogue) {
    const std::vector<ListedName> ways = waysToRead(text, catalogue);
    const ListedName* way = knownWay(ways, catalogue);
    if (way == nullptr)
        return nullptr;
    const CardRef hint = parseSourceHint(way->set);
    for (const Card* card : catalogue.namedAlike(way->name)) {
        if (card->ref() == hint || (card->id == way->set && !findNamedSet(catalogue, way->set)))
            return card;
    }
    return way->set.empty() ? nullptr : findNamedCard(catalogue, way->name, hint.set);
}

/// The card that the entry names beyond doubt, though it is not linked to it.
const Card* cardInOwnSet(const DeckEntry& entry, const Catalogue& catalogue) {
    if (entry.card.set.empty())
        return catalogue.namedAlike(entry.name).empty() ? cardOfMarkedName(entry.name, catalogue) : nullptr;
    if (const Card* card = findNamedCard(catalogue, entry.name, entry.card.set))
        return card;
    for (const Card* card : catalogue.namedAlike(entry.card.empty() ? entry.name : std::string())) {
        if (card->id == entry.card.set && !catalogue.findSet(card->id)) // "Sherman (sherman-b)", as in Cockatrice.
            return card;
    }
    // While the card was unknown, the end of its name may have been taken for a set: "Sherman (late)".
    if (const Card* card = entry.card.empty() ? findNamedCard(catalogue, entry.name + ' ' + entry.card.set) : nullptr)
        return card;
    return entry.card.empty() ? cardOfMarkedName(entry.name, catalogue) : nullptr;
}

} // namespace

const Card* findNamedCard(const Catalogue& catalogue, std::string_view name, std::string_view set) {
    std::vector<const Card*> cards = catalogue.namedAlike(name);
    if (!set.empty() && !cards.empty()) {
        const CardSet* named = findNamedSet(catalogue, set);
        std::erase_if(cards, [named](const Card* card) { return named == nullptr || card->set != named->id; });
    }
    const std::string folded = fold(name);
    const auto best = std::ranges::min_element(cards, {}, [&](const Card* card) {
        return std::tuple(fold(card->name) != folded, catalogue.findSet(card->set), card->name != name);
    });
    return best != cards.end() ? *best : nullptr;
}

bool nameIsShared(const Catalogue& catalogue, const Card& card) {
    return std::ranges::any_of(catalogue.named(card.name),
                               [&](const CatalogueCardPtr& other) { return other->card.set != card.set; });
}

ResolvedDeck resolveDeck(Deck deck, const Catalogue& catalogue, DeckSource source) {
    std::vector<Message> warnings;
    std::set<const Card*> doubted;
    for (Pile* pile : {&deck.main, &deck.maybe}) {
        for (DeckEntry& entry : *pile) {
            const Card* card = catalogue.find(entry.card);
            if (card == nullptr)
                card = cardInOwnSet(entry, catalogue);
            if (card == nullptr) {
                if (source == DeckSource::File || entry.card.empty())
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

Message describeUnknown(const DeckEntry& entry) {
    if (entry.card.set.empty())
        return msg("Decks", "The library has no card “%1”.").arg(entry.name);
    return msg("Decks", "The library has no card “%1” of the set “%2”.").arg(entry.name).arg(entry.card.set);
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
