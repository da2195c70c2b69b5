#include "core/cards/catalogue.h"

#include "core/text/folding.h"
#include "core/text/name_matching.h"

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

using RefKey = std::pair<std::string_view, std::string_view>;

RefKey refKey(const Card& card) {
    return {card.set, card.id};
}

bool refLess(const RefKey& left, const RefKey& right) {
    return left.first != right.first ? left.first < right.first : naturalLess(left.second, right.second);
}

std::uint32_t hashOfLetters(std::string_view letters) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(letters));
}

} // namespace

CatalogueCardPtr makeCatalogueCard(Card card, std::int64_t revision) {
    std::string foldedName = fold(card.name);
    const std::uint32_t hash = hashOfLetters(withoutPunctuation(foldedName));
    return std::make_shared<const CatalogueCard>(CatalogueCard{std::move(card), std::move(foldedName), hash, revision});
}

Catalogue::Catalogue(std::vector<CardSet> sets, std::vector<Card> cards)
    : Catalogue(std::move(sets), shareCards(std::move(cards))) {}

Catalogue::Catalogue(std::vector<CardSet> sets, std::vector<CatalogueCardPtr> cards, SetVersions versions)
    : m_sets(std::move(sets)), m_versions(std::move(versions)), m_cards(std::move(cards)), m_byRef(m_cards.size()) {
    std::unordered_map<std::string_view, std::size_t> rank;
    for (const CardSet& set : m_sets)
        rank.emplace(set.id, rank.size());
    std::ranges::sort(m_cards, [&](const CatalogueCardPtr& left, const CatalogueCardPtr& right) {
        if (const auto order = naturalOrder(left->foldedName, right->foldedName); std::is_neq(order))
            return std::is_lt(order);
        const std::size_t leftRank = rank[left->card.set];
        const std::size_t rightRank = rank[right->card.set];
        return std::tie(leftRank, left->card.id) < std::tie(rightRank, right->card.id);
    });
    std::iota(m_byRef.begin(), m_byRef.end(), 0U);
    std::ranges::stable_sort(m_byRef, refLess, [this](std::uint32_t index) { return refKey(at(index)); });
    m_byLetters.reserve(m_cards.size());
    for (const CatalogueCardPtr& entry : m_cards)
        m_byLetters.push_back(std::uint64_t{entry->lettersHash} << 32U | m_byLetters.size());
    std::ranges::sort(m_byLetters);
}

std::vector<std::uint32_t>::const_iterator Catalogue::firstAtOrAfter(std::string_view set, std::string_view id) const {
    return std::ranges::lower_bound(m_byRef, std::pair(set, id), refLess,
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
    return {std::ranges::lower_bound(m_cards, key, naturalLess, foldedNameOf),
            std::ranges::upper_bound(m_cards, key, naturalLess, foldedNameOf)};
}

std::vector<const Card*> Catalogue::namedAlike(std::string_view name) const {
    const std::string folded = fold(name);
    const std::string letters = withoutPunctuation(folded);
    std::vector<const Card*> cards;
    const std::uint64_t hash = hashOfLetters(letters);
    for (auto place = std::ranges::lower_bound(m_byLetters, hash << 32U);
         place != m_byLetters.end() && *place >> 32U == hash; ++place) {
        const CatalogueCard& entry = *m_cards[static_cast<std::uint32_t>(*place)];
        if (letters.empty() ? entry.foldedName == folded : withoutPunctuation(entry.foldedName) == letters)
            cards.push_back(&entry.card);
    }
    return cards;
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
    const auto spoken = [](std::string_view text) { return withoutPunctuation(withArabicNumerals(text)); };
    const std::string wanted = spoken(folded);
    std::vector<std::pair<int, std::size_t>> close;
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        const std::string& candidate = m_cards[i]->foldedName;
        if (i > 0 && candidate == m_cards[i - 1]->foldedName)
            continue;
        int distance = editDistance(folded, candidate, limit);
        // "Panzer 3" means Panzer III, though Panzer II is fewer letters away.
        if (wanted.size() >= 3 && candidate.starts_with(folded.front())) {
            if (const std::string said = spoken(candidate); said == wanted)
                distance = std::min(distance - 1, 0);
            else if (isDigit(wanted.back()) && said.starts_with(wanted) && !isDigit(said[wanted.size()]))
                distance = 1;
        }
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
