#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/search/card_index.h"

#include <QString>

namespace orbat {

/// Their numbers are stored with the table's layout: add at the end.
enum class CollectionColumn { Name, Copies, Kind, Faction, Types, Cost, Tech, Armor, Piercing, Attacks, Traits, Set };
inline constexpr int collectionColumnCount = static_cast<int>(CollectionColumn::Set) + 1;

QString columnTitle(CollectionColumn column);
bool holdsNumbers(CollectionColumn column);
QString columnText(CollectionColumn column, const Card& card, const Catalogue& catalogue, const Deck& deck);

/// Every row of the catalogue in the order of a column. Ties stay in the order of names.
CardRows rowsSortedBy(CollectionColumn column, Qt::SortOrder order, const Catalogue& catalogue, const Deck& deck);

} // namespace orbat
