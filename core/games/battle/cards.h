#pragma once

#include "core/support/bits.h"

#include <cstdint>

namespace orbat::battle {

/// In rising rank. A unit's coin has a suit too: penny, nickel, dime, quarter.
enum class Suit : std::uint8_t { Clubs, Diamonds, Hearts, Spades };

/// Clubs 2 to ace, then the other suits, then the jokers: the order in which commands act (5.1).
using CardId = std::uint8_t;
using CardMask = std::uint64_t;

inline constexpr CardId lowJoker = 52;
inline constexpr CardId highJoker = 53;
inline constexpr CardId cardCount = 54;
inline constexpr CardId noCard = 0xFF;
inline constexpr CardMask wholeDeck = bitAt(cardCount) - 1;

/// 2 to 10 are themselves.
enum Rank : std::uint8_t { Jack = 11, Queen, King, Ace, LowJoker, HighJoker };

constexpr CardId cardOf(int rank, Suit suit) {
    return static_cast<CardId>(static_cast<int>(suit) * 13 + rank - 2);
}

constexpr bool isJoker(CardId card) {
    return card >= lowJoker;
}

constexpr int rankOf(CardId card) {
    return isJoker(card) ? LowJoker + (card - lowJoker) : card % 13 + 2;
}

/// As a command, a joker counts as a spade.
constexpr Suit suitOf(CardId card) {
    return isJoker(card) ? Suit::Spades : static_cast<Suit>(card / 13);
}

/// 1.2
constexpr int commandPoints(CardId card) {
    return rankOf(card) + (rankOf(card) >= King ? 1 : 0);
}

constexpr bool activates(CardId card, Suit unit) {
    return suitOf(card) == unit || suitOf(card) == Suit::Spades;
}

/// 1.4
constexpr int pullValue(CardId card) {
    return rankOf(card) >= Ace ? 1 : commandPoints(card);
}

// The results of pulls. With every card in a hand or a rout deck the pull is `noCard`, which does nothing.

constexpr bool shakes(CardId pull, Suit unit) {
    return !isJoker(pull) && suitOf(pull) > unit;
}

/// 3.1
constexpr int fireLoss(CardId pull, int firerStrength) {
    return pull != noCard && pullValue(pull) < firerStrength ? firerStrength - pullValue(pull) : 0;
}

/// 4.1: what a card does to the side that pulled it.
struct Blow {
    bool moraleHit = false;
    bool loss = false;
    bool rally = false;
    bool lastStand = false; // The rally has cancelled a hit or a loss that would have been the end of the unit.

    [[nodiscard]] constexpr bool fails() const { return moraleHit || loss; }
};

constexpr Blow blowOf(CardId pull, Suit own, int ownStrength, int enemyStrength) {
    if (pull == noCard)
        return {};
    return {shakes(pull, own), pullValue(pull) < enemyStrength, pullValue(pull) == ownStrength};
}

} // namespace orbat::battle
