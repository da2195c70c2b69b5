#pragma once

#include "core/cards/catalogue.h"
#include "core/lab/reports/report.h"

#include <optional>
#include <vector>

namespace orbat::lab {

enum class Turn : std::int8_t { Weaker = -1, Stronger = 1 };

/// The edits that turn one number of a card further and further.
using Dial = std::vector<CardEdit>;

/// The most that a fair card's price may be wrong by: half as dear again, or cheaper by half but at most by 2. For a
/// doctrine that scores, weaker means a third of its VP less, and at least 2. None for a card that is already as cheap
/// as cards come.
std::optional<CardEdit> tolerableEdit(const Card& card, Turn turn);

/// First the dial of `tolerableEdit`, from there on, and then one for each other number that could be turned.
std::vector<Dial> dialsOf(const Card& card, Turn turn);

/// The same catalogue, but for one card.
CataloguePtr withEdit(const Catalogue& catalogue, const CardEdit& edit);

/// "Factory cost", where the field's own name would be "Factory".
Message nameOfEdited(Field field);
/// "Tiger I: Factory cost from 1 to 4"
Message describe(const CardEdit& edit);

} // namespace orbat::lab
