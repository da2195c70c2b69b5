#pragma once

#include "core/decks/legality.h"

#include <string>
#include <vector>

namespace orbat {

/// Proposes fixes for the problems that `checkDeck` finds. A card that it picks to add is one that the deck may hold.
class DeckFixer {
public:
    DeckFixer(const Deck& deck, const Format& format, const Catalogue& catalogue)
        : m_deck(deck), m_format(format), m_catalogue(catalogue) {}

    [[nodiscard]] std::vector<DeckFix> fillUp(int missing) const;
    [[nodiscard]] std::vector<DeckFix> trim(int surplus) const;
    [[nodiscard]] std::vector<DeckFix> addDoctrines(int missing) const;
    [[nodiscard]] std::vector<DeckFix> replace(const DeckEntry& unknown, const std::vector<std::string>& nearest) const;

    static DeckFix remove(const Pile& cards);
    static DeckFix cutCopies(const Pile& cards, int surplus);
    static DeckFix setAside(Message label, const Pile& cards);

private:
    /// How many more copies of a card the deck could take.
    [[nodiscard]] int roomFor(const Card& card, std::string_view faction) const;

    const Deck& m_deck;
    const Format& m_format;
    const Catalogue& m_catalogue;
};

} // namespace orbat
