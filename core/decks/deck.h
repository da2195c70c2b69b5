#pragma once

#include "core/cards/card.h"

#include <string>
#include <string_view>
#include <vector>

namespace orbat {

inline constexpr std::string_view standardFormat = "standard";

struct DeckEntry {
    std::string name{}; // Kept for a card that the library lacks.
    CardRef card{};     // Empty, or dangling, for an unknown card.
    int count = 1;
    std::string guid{}; // From an OCTGN file, to write back.

    bool operator==(const DeckEntry&) const = default;
};

using Pile = std::vector<DeckEntry>;

struct Deck {
    std::string name{};
    std::string format{standardFormat};
    std::string notes{};
    Pile main{};
    Pile maybe{};
    std::string gameGuid{}; // From an OCTGN file, to write back.

    bool operator==(const Deck&) const = default;
};

inline int countCards(const Pile& pile) {
    int cards = 0;
    for (const DeckEntry& entry : pile)
        cards += entry.count;
    return cards;
}

} // namespace orbat
