#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/text/message.h"

#include <vector>

namespace orbat {

enum class Grouping : std::uint8_t { Kind, Type, Cost, Faction };

struct DeckGroup {
    Message title{};
    Pile cards{}; // The cheapest first, then by name.
};

/// Every entry of a pile under exactly one heading. Unknown cards come first, where they are noticed.
std::vector<DeckGroup> groupCards(const Pile& pile, const Catalogue& catalogue, Grouping grouping);

/// Up to `most` cards that show what a deck is about: a doctrine, then the units that it spends most on.
std::vector<const Card*> signatureCards(const Deck& deck, const Catalogue& catalogue, std::size_t most);

} // namespace orbat
