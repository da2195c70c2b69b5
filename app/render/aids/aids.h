#pragma once

#include "app/render/aids/aid_page.h"
#include "app/render/print/print_job.h"

/// The rest of what one player needs for a game, and the calibration sheet.
namespace orbat {

Pile sideCardPile(const Format& format, const Catalogue& catalogue);
/// A card for each resource of rule 2.1, in the look of `set`.
std::vector<Card> startingResources(const std::string& set);

/// Tokens, and a track up to `victoryPoints` unless that is 0.
AidPage counterPage(bool tokens, int victoryPoints);
AidPage rulesPage(const Format& format);
/// The list of the job's deck and its legality; without a deck, the list of its cards.
std::vector<AidPage> deckSheetPages(const PrintJob& job, const Catalogue& catalogue);

AidPage calibrationFront();
AidPage calibrationBack();

} // namespace orbat
