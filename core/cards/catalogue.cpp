#include "core/cards/catalogue.h"

#include "core/text/folding.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_map>

namespace orbat {
namespace {

std::vector<CatalogueCardPtr> shareCards(std::vector<Card> cards) {
    std::vector<CatalogueCardPtr> shared;
    shared.reserve(cards.size());
    for (Card& card : cards)
        shared.push_back(makeCatalogueCard(std::move(card)));
    return shared;
}

std::string_view foldedNameOf(const CatalogueCardPtr& entry) {
    return entry->foldedName;
}

std::pair<std::string_view, std::string_view> refKey(const Card& card) {
    return {card.set, card.id};
}

} // namespace

CatalogueCardPtr makeCatalogueCard(Card card, std::int64_t revision) {
    std::string foldedName = fold(card.name);
    return std::make_shared<const CatalogueCard>(CatalogueCard{std::move(card), std::move(foldedName), revision});
}

Catalogue::Catalogue(std::vector<CardSet> sets, std::vector<Card> cards)
    : Catalogue(std::move(sets), shareCards(std::move(cards))) {}

Catalogue::Catalogue(std::vector<CardSet> sets, std::vector<CatalogueCardPtr> cards)
    : m_sets(std::move(sets)), m_cards(std::move(cards)), m_byRef(m_cards.size()) {
    std::unordered_map<std::string_view, std::size_t> rank;
    for (const CardSet& set : m_sets)
        rank.emplace(set.id, rank.size());
    std::ranges::sort(m_cards, [&](const CatalogueCardPtr& left, const CatalogueCardPtr& right) {
        if (const int order = left->foldedName.compare(right->foldedName); order != 0)
            return order < 0;
        const std::size_t leftRank = rank[left->card.set];
        const std::size_t rightRank = rank[right->card.set];
        return std::tie(leftRank, left->card.id) < std::tie(rightRank, right->card.id);
    });
    std::iota(m_byRef.begin(), m_byRef.end(), 0U);
    std::ranges::stable_sort(m_byRef, {}, [this](std::uint32_t index) { return refKey(at(index)); });
}

std::vector<std::uint32_t>::const_iterator Catalogue::firstAtOrAfter(std::string_view set, std::string_view id) const {
    return std::ranges::lower_bound(m_byRef, std::pair(set, id), {},
                                    [this](std::uint32_t index) { return refKey(at(index)); });
}

const CatalogueCardPtr* Catalogue::findEntry(const CardRef& ref) const {
    const auto found = firstAtOrAfter(ref.set, ref.id);
    const bool matches = found != m_byRef.end() && at(*found).set == ref.set && at(*found).id == ref.id;
    return matches ? &m_cards[*found] : nullptr;
}

const Card* Catalogue::find(const CardRef& ref) const {
    const CatalogueCardPtr* entry = findEntry(ref);
    return entry != nullptr ? &(*entry)->card : nullptr;
}

std::span<const CatalogueCardPtr> Catalogue::named(std::string_view name) const {
    const std::string folded = fold(name);
    const std::string_view key = folded;
    return {std::ranges::lower_bound(m_cards, key, {}, foldedNameOf),
            std::ranges::upper_bound(m_cards, key, {}, foldedNameOf)};
}

std::vector<const Card*> Catalogue::cardsOf(std::string_view set) const {
    std::vector<const Card*> cards;
    for (auto index = firstAtOrAfter(set, {}); index != m_byRef.end() && at(*index).set == set; ++index)
        cards.push_back(&at(*index));
    return cards;
}

std::vector<std::string> Catalogue::nearestNames(std::string_view name, std::size_t most) const {
    const std::string folded = fold(name);
    const int limit = std::clamp(static_cast<int>(folded.size()) / 3, 1, 6);
    std::vector<std::pair<int, std::size_t>> close;
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        const std::string& candidate = m_cards[i]->foldedName;
        if (i > 0 && candidate == m_cards[i - 1]->foldedName)
            continue;
        const int distance = editDistance(folded, candidate, limit);
        if (distance <= limit || (folded.size() >= 4 && candidate.find(folded) != std::string::npos))
            close.emplace_back(distance, i);
    }
    std::ranges::sort(close);
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(most, close.size()); ++i)
        names.push_back(at(close[i].second).name);
    return names;
}

const CardSet* Catalogue::findSet(std::string_view id) const {
    const auto found = std::ranges::find(m_sets, id, &CardSet::id);
    return found != m_sets.end() ? &*found : nullptr;
}

const Label* Catalogue::findFaction(std::string_view id) const {
    return findLabel(&CardSet::factions, id);
}

const Label* Catalogue::findTrait(std::string_view id) const {
    return findLabel(&CardSet::traits, id);
}

const Label* Catalogue::findLabel(std::vector<Label> CardSet::*labels, std::string_view id) const {
    for (const CardSet& set : m_sets) {
        if (const auto found = std::ranges::find(set.*labels, id, &Label::id); found != (set.*labels).end())
            return &*found;
    }
    return nullptr;
}

} // namespace orbat
