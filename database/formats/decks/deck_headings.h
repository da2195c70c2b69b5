#pragma once

#include "core/decks/deck_edits.h"

#include <optional>
#include <string_view>

/// The lines and rows of a deck list that are not cards.
namespace orbat {

/// Whether a zone or section such as "Sideboard" names the maybe pile.
bool namesMaybePile(std::string_view name);

/// The pile that a heading such as "== Main deck (60) ==" opens.
std::optional<PileKind> pileOfHeading(std::string_view line);
/// The same for a comment, where "# maybe 2" is only a remark.
std::optional<PileKind> pileOfComment(std::string_view line);

/// "Units (24)" or "Doctrines:".
bool isGroupHeading(std::string_view line);
/// Those, and "Heavy tanks (4)", but also a card called "Light Infantry".
bool endsLikeGroupHeading(std::string_view line);
/// "60 cards"
bool isCardTally(std::string_view line);

/// The 4 of "Heavy tanks (4)", but not the 85 of "T-34 (85)" or the year of "Panther (1943)".
std::optional<int> sizeInHeading(std::string_view line);

} // namespace orbat
