#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/lab/reports/report.h"

#include <span>

namespace orbat::lab {

/// At least `count` cards that match a search query.
struct Want {
    int count = 1;
    std::string query{};
};

/// Reads "2:type:tank".
Result<Want> parseWant(std::string_view text);

/// The exact chance that `seen` cards of the shuffled deck meet every want. A card counts for each that it matches.
Result<double> deckOdds(const Deck& deck, const Catalogue& catalogue, std::span<const Want> wants, int seen);

/// The chance by cards seen, with the real opening: `doctrine` starts in play and counts, ten cards are dealt, the best
/// six for these wants are kept, and draws follow. An empty `doctrine` is the deck's first that can attack.
Result<Report> oddsReport(const Deck& deck, const Catalogue& catalogue, std::span<const Want> wants,
                          const CardRef& doctrine = {});

} // namespace orbat::lab
