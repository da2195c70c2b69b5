#include "app/desktop/decks/collection/collection_columns.h"

#include "app/common/text.h"
#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"
#include "core/decks/deck_edits.h"
#include "core/text/folding.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace orbat {
namespace {

std::optional<int> columnNumber(CollectionColumn column, const Card& card, const Deck& deck) {
    const auto onlyIf = [](bool applies, int number) { return applies ? std::optional(number) : std::nullopt; };
    switch (column) {
    case CollectionColumn::Copies: {
        const auto entry = std::ranges::find_if(
            deck.main, [&](const DeckEntry& one) { return one.card.id == card.id && one.card.set == card.set; });
        return entry != deck.main.end() ? std::optional(entry->count) : std::nullopt;
    }
    case CollectionColumn::Cost:
        return onlyIf(card.kind != Kind::Draft, card.cost.total());
    case CollectionColumn::Tech:
        return onlyIf(card.tech > 0, card.tech);
    case CollectionColumn::Armor:
        return onlyIf(card.kind == Kind::Unit, card.armor);
    case CollectionColumn::Piercing:
        return card.bestPiercing();
    default:
        return std::nullopt;
    }
}

template <class Items, class Word>
QString wordedList(const Items& items, Word word, const char* separator = ", ") {
    QStringList words;
    for (const auto& item : items)
        words << worded(word(item));
    return words.join(separator);
}

/// Equal for cards whose cells read the same, and far cheaper than wording them.
std::string cellIdentity(CollectionColumn column, const Card& card) {
    std::string identity;
    if (column == CollectionColumn::Kind) {
        identity = spell(card.kind);
    } else if (column == CollectionColumn::Faction) {
        identity = card.faction + (card.kind == Kind::Draft ? "\n" : "");
    } else if (column == CollectionColumn::Set) {
        identity = card.set;
    } else if (column == CollectionColumn::Types) {
        for (const UnitType type : card.types)
            identity += static_cast<char>(type);
    } else if (column == CollectionColumn::Traits) {
        for (const std::string& trait : card.traits)
            identity += trait + '\n';
    } else {
        for (const Attack& attack : card.attacks) {
            identity += {static_cast<char>(attack.range),        static_cast<char>(attack.token),
                         static_cast<char>(attack.count),        static_cast<char>(attack.piercing),
                         static_cast<char>(attack.targetMask()), static_cast<char>(attack.inverse)};
        }
    }
    return identity;
}

/// For each card, the place of its cell among the column's different texts.
std::vector<int> textRanks(CollectionColumn column, const Catalogue& catalogue, const Deck& deck) {
    struct Cell {
        std::string text; // In the form that `fold` gives.
        int rank = 0;
    };
    std::map<std::string, Cell> cells;
    std::vector<Cell*> different;
    std::vector<const Cell*> cellOfCard;
    for (const CatalogueCardPtr& entry : catalogue.cards()) {
        const auto [cell, isNew] = cells.try_emplace(cellIdentity(column, entry->card));
        if (isNew) {
            cell->second.text = fold(columnText(column, entry->card, catalogue, deck).toStdString());
            different.push_back(&cell->second);
        }
        cellOfCard.push_back(&cell->second);
    }
    std::ranges::sort(different, naturalLess, &Cell::text);
    for (std::size_t i = 0; i < different.size(); ++i)
        different[i]->rank = static_cast<int>(i);
    std::vector<int> ranks(cellOfCard.size());
    std::ranges::transform(cellOfCard, ranks.begin(), &Cell::rank);
    return ranks;
}

} // namespace

QString columnTitle(CollectionColumn column) {
    const std::array<Message, collectionColumnCount> titles{
        msg("Decks", "Name"),     msg("Decks", "Copies"),  msg("Decks", "Kind"),   msg("Decks", "Faction"),
        msg("Decks", "Type"),     msg("Decks", "Cost"),    msg("Decks", "Tech"),   msg("Decks", "Armor"),
        msg("Decks", "Piercing"), msg("Decks", "Attacks"), msg("Decks", "Traits"), msg("Decks", "Set")};
    return worded(titles[static_cast<std::size_t>(column)]);
}

bool holdsNumbers(CollectionColumn column) {
    return column == CollectionColumn::Copies ||
           (column >= CollectionColumn::Cost && column <= CollectionColumn::Piercing);
}

QString columnText(CollectionColumn column, const Card& card, const Catalogue& catalogue, const Deck& deck) {
    switch (column) {
    case CollectionColumn::Name:
        return qs(card.name);
    case CollectionColumn::Kind:
        return worded(nameOf(card.kind));
    case CollectionColumn::Faction:
        return card.kind == Kind::Draft ? QString() : worded(factionName(card.faction, catalogue.sets()));
    case CollectionColumn::Types:
        return wordedList(card.types, [](UnitType type) { return nameOf(type); });
    case CollectionColumn::Attacks:
        return wordedList(card.attacks, attackText, "; ");
    case CollectionColumn::Traits:
        return wordedList(card.traits, [&](const std::string& id) { return traitName(id, catalogue.sets()); });
    case CollectionColumn::Set: {
        const CardSet* set = catalogue.findSet(card.set);
        return qs(set != nullptr ? set->name : card.set);
    }
    default: {
        const std::optional<int> number = columnNumber(column, card, deck);
        return number ? QString::number(*number) : QString();
    }
    }
}

CardRows rowsSortedBy(CollectionColumn column, Qt::SortOrder order, const Catalogue& catalogue, const Deck& deck) {
    CardRows rows(catalogue.size());
    std::iota(rows.begin(), rows.end(), 0U);
    if (column == CollectionColumn::Name) {
        if (order == Qt::DescendingOrder)
            std::ranges::reverse(rows);
        return rows;
    }
    std::vector<int> keys;
    if (holdsNumbers(column)) {
        for (const CatalogueCardPtr& entry : catalogue.cards())
            keys.push_back(columnNumber(column, entry->card, deck).value_or(-1));
    } else {
        keys = textRanks(column, catalogue, deck);
    }
    const int sign = order == Qt::AscendingOrder ? 1 : -1;
    std::ranges::stable_sort(rows, {}, [&](std::uint32_t row) { return sign * keys[row]; });
    return rows;
}

} // namespace orbat
