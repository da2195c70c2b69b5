#include "core/decks/card_lookup.h"

#include "core/decks/resolve.h"
#include "core/text/folding.h"

namespace orbat {
namespace {

/// The cards with this id, the set of highest priority first.
std::vector<const Card*> cardsWithId(const Catalogue& catalogue, std::string_view id, std::string_view inSet = {}) {
    std::vector<const Card*> cards;
    for (const CardSet& set : catalogue.sets()) {
        if (!inSet.empty() && fold(set.id) != fold(inSet))
            continue;
        const Card* card = catalogue.find({set.id, std::string(id)});
        if (card == nullptr)
            card = catalogue.find({set.id, fold(id)});
        if (card != nullptr)
            cards.push_back(card);
    }
    return cards;
}

const Card* lookUpInSet(const Catalogue& catalogue, std::string_view nameOrId, std::string_view set) {
    const Card* named = findNamedCard(catalogue, nameOrId, set);
    const std::vector<const Card*> cards = cardsWithId(catalogue, nameOrId, set);
    return cards.empty() || (named && fold(named->name) == fold(nameOrId)) ? named : cards.front();
}

FoundCard foundAmong(const Card& card, bool several, std::string_view text) {
    if (!several)
        return {&card};
    return {&card,
            msg("Decks", "Several sets have “%1”; the one from “%2” is used. To choose, add a set’s id in brackets.")
                .arg(text)
                .arg(card.set)};
}

} // namespace

Result<FoundCard> lookUpCard(const Catalogue& catalogue, std::string_view text) {
    text = trimmed(text);
    // An id such as "t-34" is also a loosely typed name, perhaps of another card.
    if (const std::vector<const Card*> cards = cardsWithId(catalogue, text);
        !cards.empty() && catalogue.named(text).empty())
        return foundAmong(*cards.front(), cards.size() > 1, text);
    if (const Card* card = findNamedCard(catalogue, text))
        return foundAmong(*card, nameIsShared(catalogue, *card), text);

    const Card* card = nullptr;
    if (const std::size_t open = text.rfind('('); open != std::string_view::npos && text.ends_with(')'))
        card = lookUpInSet(catalogue, trimmed(text.substr(0, open)), text.substr(open + 1, text.size() - open - 2));
    if (const std::size_t slash = text.find('/'); card == nullptr && slash != std::string_view::npos)
        card = lookUpInSet(catalogue, text.substr(slash + 1), text.substr(0, slash));
    if (card != nullptr)
        return FoundCard{card};
    return fail(msg("Decks", "The library has no card “%1”.").arg(text), suggestNames(catalogue, text));
}

} // namespace orbat
