#pragma once

#include "core/decks/deck_edits.h"

#include <optional>
#include <string_view>

/// The lines and rows of a deck list that are not cards.
namespace orbat {

/// Whether a zone or section such as "Sideboard" names the maybe pile.
bool namesMaybePile(std::string_view name);

/// Whether a card's category, such as "Maybeboard" or "Ideas{noDeck}", keeps it out of the deck.
bool tagSetsAside(std::string_view tag);
/// "true", "Yes", "1" and the like.
bool saysYes(std::string_view text);

/// The pile that a heading such as "== Main deck (60) ==" opens.
std::optional<PileKind> pileOfHeading(std::string_view line);
/// The same for a comment, where "# maybe 2" is only a remark.
std::optional<PileKind> pileOfComment(std::string_view line);

/// "Units (24)" or "Doctrines:".
bool isGroupHeading(std::string_view line);
/// Whether the last word is a group's: true for "Heavy tanks (4)", but also for a card called "Light Infantry".
bool endsLikeGroupHeading(std::string_view line);
/// "24 Units" or "15 Sideboard".
bool isCountedHeading(std::string_view line);
/// "-----", in any character.
bool isRule(std::string_view line);
/// "60 cards"
bool isCardTally(std::string_view line);

/// The 4 of "Heavy tanks (4)", but not the 85 of "T-34 (85)" or the year of "Panther (1943)".
std::optional<int> sizeInHeading(std::string_view line);

} // namespace orbat
