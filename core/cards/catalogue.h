#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace orbat {

/// A card that never changes, so catalogues and threads can share it.
struct CatalogueCard {
    Card card;
    std::string foldedName;
    std::uint32_t lettersHash = 0; // Of the folded name without its punctuation.
    std::int64_t revision = 0;     // Differs whenever a library's card does, so it serves as a cache key.
};
using CatalogueCardPtr = std::shared_ptr<const CatalogueCard>;

CatalogueCardPtr makeCatalogueCard(Card card, std::int64_t revision = 0);

/// By set, the version that its faces show: "1.2" while it is as in that release, and "1.2+" once it has been edited.
using SetVersions = std::map<std::string, std::string, std::less<>>;

/// Every set and card of a library at one moment. Immutable, so safe to read from any thread.
/// Pointers to its cards live as long as it does.
class Catalogue {
public:
    Catalogue() = default;
    /// `sets` go from the highest priority to the lowest.
    Catalogue(std::vector<CardSet> sets, std::vector<CatalogueCardPtr> cards, SetVersions versions = {});
    Catalogue(std::vector<CardSet> sets, std::vector<Card> cards);

    [[nodiscard]] const std::vector<CardSet>& sets() const { return m_sets; }
    [[nodiscard]] const SetVersions& versions() const { return m_versions; }
    /// In the natural order of folded names, then by the priority of the set.
    [[nodiscard]] const std::vector<CatalogueCardPtr>& cards() const { return m_cards; }
    [[nodiscard]] std::size_t size() const { return m_cards.size(); }
    [[nodiscard]] const Card& at(std::size_t index) const { return m_cards[index]->card; }

    [[nodiscard]] const CatalogueCardPtr* findEntry(const CardRef& ref) const;
    [[nodiscard]] const Card* find(const CardRef& ref) const;
    /// Every card of that name, whatever its case and accents, the set of highest priority first.
    [[nodiscard]] std::span<const CatalogueCardPtr> named(std::string_view name) const;
    /// The same whatever its spaces and punctuation too, in the order of `cards`.
    [[nodiscard]] std::vector<const Card*> namedAlike(std::string_view name) const;
    /// A set's cards, in the natural order of their ids.
    [[nodiscard]] std::vector<const Card*> cardsOf(std::string_view set) const;
    /// Up to `most` names close to a mistyped one, the closest first.
    [[nodiscard]] std::vector<std::string> nearestNames(std::string_view name, std::size_t most = 3) const;

    [[nodiscard]] const CardSet* findSet(std::string_view id) const;
    /// A declared faction or trait; built-in ones have no label.
    [[nodiscard]] const Label* findFaction(std::string_view id) const;
    [[nodiscard]] const Label* findTrait(std::string_view id) const;

private:
    [[nodiscard]] const Label* findLabel(std::vector<Label> CardSet::*labels, std::string_view id) const;
    [[nodiscard]] std::vector<std::uint32_t>::const_iterator firstAtOrAfter(std::string_view set,
                                                                            std::string_view id) const;

    std::vector<CardSet> m_sets;
    SetVersions m_versions;
    std::vector<CatalogueCardPtr> m_cards;
    std::vector<std::uint32_t> m_byRef;
    std::vector<std::uint64_t> m_byLetters; // A card's `lettersHash` in the high half, and its place in the low one.
};

using CataloguePtr = std::shared_ptr<const Catalogue>;

} // namespace orbat
