#include "core/decks/overview/deck_groups.h"

#include "core/cards/wording/names.h"
#include "core/decks/known_cards.h"
#include "core/text/folding.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace orbat {
namespace {

struct Heading {
    std::tuple<int, int, std::string> order;
    Message title;
};

Heading headingOf(const Card* card, const Catalogue& catalogue, Grouping grouping) {
    if (card == nullptr)
        return {{-1, 0, {}}, msg("Decks", "Unknown cards")};
    if (grouping == Grouping::Type && !card->types.empty())
        return {{0, static_cast<int>(card->types.front()), {}}, nameOf(card->types.front())};
    if (grouping == Grouping::Cost && card->kind != Kind::Draft)
        return {{0, card->cost.total(), {}}, msg("Decks", "Cost %1").arg(card->cost.total())};
    if (grouping == Grouping::Faction && card->kind != Kind::Draft)
        return {{0, card->faction == neutralFaction ? 1 : 0, card->faction},
                factionName(card->faction, catalogue.sets())};
    switch (card->kind) {
    case Kind::Doctrine:
        return {{1, 0, {}}, msg("Decks", "Doctrines")};
    case Kind::Unit:
        return {{1, 1, {}}, msg("Decks", "Units")};
    case Kind::Hq:
        return {{1, 2, {}}, msg("Decks", "HQs")};
    case Kind::Economy:
        return {{1, 3, {}}, nameOf(Kind::Economy)};
    default:
        return {{1, 4, {}}, msg("Decks", "Drafts")};
    }
}

} // namespace

std::vector<DeckGroup> groupCards(const Pile& pile, const Catalogue& catalogue, Grouping grouping) {
    const auto costOf = [&](const DeckEntry* entry) {
        const Card* card = catalogue.find(entry->card);
        return card != nullptr ? card->cost.total() : 0;
    };
    std::vector<const DeckEntry*> sorted;
    for (const DeckEntry& entry : pile)
        sorted.push_back(&entry);
    std::ranges::stable_sort(sorted, naturalLess, [](const DeckEntry* entry) { return fold(entry->name); });
    std::ranges::stable_sort(sorted, {}, costOf);
    std::map<decltype(Heading::order), DeckGroup> byHeading;
    for (const DeckEntry* entry : sorted) {
        Heading heading = headingOf(catalogue.find(entry->card), catalogue, grouping);
        byHeading.try_emplace(heading.order, DeckGroup{std::move(heading.title)}).first->second.cards.push_back(*entry);
    }
    std::vector<DeckGroup> groups;
    groups.reserve(byHeading.size());
    for (auto& [order, group] : byHeading)
        groups.push_back(std::move(group));
    return groups;
}

std::vector<const Card*> signatureCards(const Deck& deck, const Catalogue& catalogue, std::size_t most) {
    std::vector<KnownCard> cards = knownCards(deck.main, catalogue);
    std::ranges::stable_sort(cards, std::greater(), [](const KnownCard& known) {
        return std::pair(known.card->kind == Kind::Unit, known.entry->count * known.card->cost.total());
    });
    const auto doctrine =
        std::ranges::find(cards, Kind::Doctrine, [](const KnownCard& known) { return known.card->kind; });
    if (doctrine != cards.end())
        std::rotate(cards.begin(), doctrine, doctrine + 1);
    std::vector<const Card*> signature;
    for (std::size_t i = 0; i < std::min(most, cards.size()); ++i)
        signature.push_back(cards[i].card);
    return signature;
}

} // namespace orbat
