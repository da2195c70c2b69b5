#include "core/decks/deck_fixes.h"

#include "core/decks/known_cards.h"
#include "core/decks/resolve.h"
#include "core/decks/slot_filling.h"

#include <algorithm>
#include <tuple>

namespace orbat {
namespace {

/// A library may hold thousands of doctrines, and a fix is proposed after every edit.
constexpr int mostDoctrinesWeighed = 100;

DeckFix addingFix(const Card& card, int copies) {
    return {msg("Decks", "Add %1 × %2").arg(copies).arg(card.name), {{entryFor(card), copies}}};
}

} // namespace

int DeckFixer::roomFor(const Card& card, std::string_view faction) const {
    // Stricter than `factionFits`: a fix does not choose a faction for a neutral deck.
    if (m_format.singleFaction && card.faction != neutralFaction && card.faction != faction)
        return 0;
    int room = mostCopiesInDeck;
    int held = 0;
    for (const CatalogueCardPtr& namesake : m_catalogue.named(card.name)) {
        const int copies = copiesIn(m_deck.main, entryFor(namesake->card));
        held += copies;
        if (copies > 0 || &namesake->card == &card)
            room = std::min(room, copiesAllowed(namesake->card, m_format).value_or(room));
    }
    return room - held;
}

std::vector<DeckFix> DeckFixer::fillUp(int missing) const {
    const std::string faction = deckFaction(m_deck, m_catalogue);
    // Prefers the card that the deck has most of, then low tech, then more factories, then a low cost.
    const auto rank = [this](const Card& card) {
        return std::tuple(-copiesIn(m_deck.main, entryFor(card)), card.tech, -card.provides.factory, card.cost.total());
    };
    const Card* best = nullptr;
    for (const CatalogueCardPtr& entry : m_catalogue.cards()) {
        const Card& card = entry->card;
        if (card.deck == DeckLimit::Unlimited && card.kind != Kind::Draft &&
            (best == nullptr || rank(card) < rank(*best)) && roomFor(card, faction) >= missing)
            best = &card;
    }
    return best != nullptr ? std::vector{addingFix(*best, missing)} : std::vector<DeckFix>();
}

std::vector<DeckFix> DeckFixer::trim(int surplus) const {
    const Pile unlimited = entriesWhere(knownCards(m_deck.main, m_catalogue),
                                        [](const Card& card) { return card.deck == DeckLimit::Unlimited; });
    const auto most = std::ranges::max_element(unlimited, {}, &DeckEntry::count);
    if (most == unlimited.end() || most->count < surplus)
        return {};
    return {{msg("Decks", "Remove %1 × %2").arg(surplus).arg(most->name), {{*most, -surplus}}}};
}

std::vector<DeckFix> DeckFixer::addDoctrines(int missing) const {
    const std::string faction = deckFaction(m_deck, m_catalogue);
    const std::vector<KnownCard> cards = knownCards(m_deck.main, m_catalogue);
    const Card* best = nullptr;
    std::tuple<bool, bool, int, std::size_t> bestRank;
    int weighed = 0;
    for (const CatalogueCardPtr& entry : m_catalogue.cards()) {
        const Card& card = entry->card;
        if (card.kind != Kind::Doctrine || roomFor(card, faction) < missing)
            continue;
        const std::tuple rank(card.isDefenceDoctrine(), !canFillDoctrine(card, cards), card.useCost.total(),
                              card.attacker.front.size());
        if (best == nullptr || rank < bestRank) {
            best = &card;
            bestRank = rank;
        }
        if (++weighed == mostDoctrinesWeighed)
            break;
    }
    return best != nullptr ? std::vector{addingFix(*best, missing)} : std::vector<DeckFix>();
}

std::vector<DeckFix> DeckFixer::replace(const DeckEntry& unknown, const std::vector<std::string>& nearest) const {
    std::vector<DeckFix> fixes;
    for (const std::string& name : nearest) {
        if (const Card* card = findNamedCard(m_catalogue, name))
            fixes.push_back(
                {msg("Decks", "Use %1").arg(name), {{unknown, -unknown.count}, {entryFor(*card), unknown.count}}});
    }
    fixes.push_back(remove({unknown}));
    return fixes;
}

DeckFix DeckFixer::remove(const Pile& cards) {
    return cutCopies(cards, countCards(cards));
}

DeckFix DeckFixer::cutCopies(const Pile& cards, int surplus) {
    DeckFix fix{msgPlural("Decks", "Remove %n cop(y|ies)").count(surplus)};
    for (auto card = cards.rbegin(); card != cards.rend() && surplus > 0; ++card) {
        const int cut = std::min(surplus, card->count);
        fix.edits.push_back({*card, -cut});
        surplus -= cut;
    }
    return fix;
}

DeckFix DeckFixer::setAside(Message label, const Pile& cards) {
    DeckFix fix{std::move(label)};
    for (const DeckEntry& card : cards) {
        const DeckEdits move = moveEdits(card, PileKind::Main);
        fix.edits.insert(fix.edits.end(), move.begin(), move.end());
    }
    return fix;
}

} // namespace orbat
