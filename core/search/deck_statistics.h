#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/text/message.h"

#include <optional>
#include <string>
#include <vector>

namespace orbat {

/// A bar is counted by a search, so the same search shows exactly its cards.
struct DeckBar {
    std::string query{};
    int cards = 0;
};

struct DeckSeries {
    Message name{};
    std::vector<DeckBar> bars{}; // One for each category.
    std::optional<Kind> kind{};  // If it counts cards of one kind.
};

struct DeckHistogram {
    Message title{};
    std::vector<Message> categories{};
    std::vector<std::string> queries{}; // For each category, the search for the cards of all its bars.
    std::vector<DeckSeries> series{};
    bool stacked = false; // No card is in two series.
};

inline constexpr std::size_t deckHistogramCount = 4;

/// The main pile by cost, by unit type, by range, and by piercing and armor.
std::vector<DeckHistogram> deckHistograms(const Deck& deck, const Catalogue& catalogue);

} // namespace orbat
