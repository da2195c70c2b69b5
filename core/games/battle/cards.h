#pragma once

#include "core/support/bits.h"

#include <cstdint>

namespace orbat::battle {

/// In rising rank. A unit's coin has a suit too: penny, nickel, dime, quarter.
enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

/// Clubs 2 to ace, then the other suits, then the jokers: the order in which commands act (5.1).
using Card = std::uint8_t;
using CardSet = std::uint64_t;

inline constexpr Card lowJoker = 52;
inline constexpr Card highJoker = 53;
inline constexpr Card cardCount = 54;
inline constexpr Card noCard = 0xFF;
inline constexpr CardSet wholeDeck = bitAt(cardCount) - 1;

/// 2 to 10 are themselves.
enum Rank : std::uint8_t { Jack = 11, Queen, King, Ace, LowJoker, HighJoker };

constexpr Card cardOf(int rank, Suit suit) {
    return static_cast<Card>(static_cast<int>(suit) * 13 + rank - 2);
}

constexpr bool isJoker(Card card) {
    return card >= lowJoker;
}

constexpr int rankOf(Card card) {
    return isJoker(card) ? LowJoker + (card - lowJoker) : card % 13 + 2;
}

/// As a command, a joker counts as a spade.
constexpr Suit suitOf(Card card) {
    return isJoker(card) ? Suit::Spades : static_cast<Suit>(card / 13);
}

/// 1.2
constexpr int commandPoints(Card card) {
    return rankOf(card) + (rankOf(card) >= King ? 1 : 0);
}

constexpr bool activates(Card card, Suit unit) {
    return suitOf(card) == unit || suitOf(card) == Suit::Spades;
}

/// 1.4
constexpr int pullValue(Card card) {
    return rankOf(card) >= Ace ? 1 : commandPoints(card);
}

// The results of pulls. With every card in a hand or a rout deck the pull is `noCard`, which does nothing.

constexpr bool shakes(Card pull, Suit unit) {
    return !isJoker(pull) && suitOf(pull) > unit;
}

/// 3.1
constexpr int fireLoss(Card pull, int firerStrength) {
    return pull != noCard && pullValue(pull) < firerStrength ? firerStrength - pullValue(pull) : 0;
}

/// 4.1: what a card does to the side that pulled it.
struct Blow {
    bool moraleHit = false;
    bool loss = false;
    bool rally = false;

    [[nodiscard]] constexpr bool fails() const { return moraleHit || loss; }
};

constexpr Blow blowOf(Card pull, Suit own, int ownStrength, int enemyStrength) {
    if (pull == noCard)
        return {};
    return {shakes(pull, own), pullValue(pull) < enemyStrength, pullValue(pull) == ownStrength};
}

} // namespace orbat::battle
