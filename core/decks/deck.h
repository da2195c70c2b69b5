#pragma once

#include "core/cards/card.h"

#include <string>
#include <string_view>
#include <vector>

namespace orbat {

inline constexpr std::string_view standardFormat = "standard";

struct DeckEntry {
    std::string name{}; // Kept for a card that the library lacks.
    CardRef card{};     // For an unknown card: empty, a set alone, or a card that the library no longer has.
    int count = 1;
    std::string guid{}; // This and `section` come from an OCTGN file, and are kept to write it back.
    std::string section{};

    bool operator==(const DeckEntry&) const = default;
};

using Pile = std::vector<DeckEntry>;

struct Deck {
    std::string name{};
    std::string format{standardFormat};
    std::string notes{};
    Pile main{};
    Pile maybe{};
    std::string gameGuid{}; // This and `sections` come from an OCTGN file, and are kept to write it back.
    std::string sections{};

    bool operator==(const Deck&) const = default;
};

inline int countCards(const Pile& pile) {
    int cards = 0;
    for (const DeckEntry& entry : pile)
        cards += entry.count;
    return cards;
}

} // namespace orbat
