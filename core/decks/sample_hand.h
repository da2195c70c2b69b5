#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/support/random.h"

#include <optional>
#include <span>
#include <vector>

namespace orbat {

/// The opening of a game for one player (2.2 and 2.3), for any deck, finished or not. Each entry is one card.
class SampleHand {
public:
    static constexpr std::size_t cardsDrawn = 10;
    static constexpr std::size_t cardsKept = 6;

    /// One copy of `doctrine` starts in play; of the deck's first doctrine if it has no such card.
    SampleHand(const Deck& deck, const Catalogue& catalogue, const CardRef& doctrine, std::uint64_t seed);

    [[nodiscard]] const std::optional<DeckEntry>& doctrine() const { return m_doctrine; }
    [[nodiscard]] const Pile& hand() const { return m_hand; }
    [[nodiscard]] std::size_t cardsInDeck() const { return m_deck.size(); }
    /// How many cards must still go back.
    [[nodiscard]] std::size_t cardsToReturn() const { return m_toReturn; }
    [[nodiscard]] bool canDraw() const;

    /// Shuffles the cards at these places of the hand back in. Refused unless they are as many as must go back.
    bool returnCards(std::span<const std::size_t> places);
    /// Takes the top card, once the hand is settled and while it has room (5.2).
    bool draw();

private:
    void takeTopCard();

    Random m_random;
    std::optional<DeckEntry> m_doctrine;
    Pile m_deck;
    Pile m_hand;
    std::size_t m_toReturn = 0;
};

} // namespace orbat
