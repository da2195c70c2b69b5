#pragma once

#include "core/cards/catalogue.h"
#include "database/formats/tables/table_writer.h"

#include <span>

namespace orbat {

/// One card a row. The table refers to its arguments.
TableSource cardTable(const CardSet& set, std::span<const Card* const> cards);

QByteArray cockatriceDatabase(const CardSet& set, std::span<const Card* const> cards, const Catalogue& catalogue);

} // namespace orbat
