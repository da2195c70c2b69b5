#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "database/formats/tables/table_writer.h"

#include <span>

namespace orbat {

/// One card a row. The table refers to its arguments.
TableSource cardTable(const CardSet& set, std::span<const Card* const> cards);

/// The name by which Cockatrice knows each card. It merges cards of one name, so namesakes get their id added.
std::vector<std::string> cockatriceNames(std::span<const Card* const> cards);
/// Where Cockatrice looks for the picture of a name, below its data folder.
QString cockatricePicturePath(const std::string& name);
QByteArray cockatriceDatabase(const CardSet& set, std::span<const Card* const> cards, std::span<const CardSet> allSets);

} // namespace orbat
