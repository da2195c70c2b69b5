#pragma once

#include "core/games/hoi/bots/weights.h"
#include "core/games/hoi/game.h"

#include <algorithm>
#include <vector>

namespace orbat::hoi {

inline constexpr int factoryPoints = 16;
inline constexpr std::size_t classCount = Spellings<UnitClass>::words.size();

/// Bit `n` stands for `UnitClass` number `n`.
using ClassMask = std::uint8_t;

/// Front slots, the narrowest first, which is the order in which to fill them.
using Demand = FixedVector<UnitClass, capacity::slots>;

/// What the standard bot makes of a card, whoever holds it.
struct CardAppraisal {
    int punch = 0;  // The harm that it does in a battle, to a typical enemy.
    int worth = 0;  // Of a unit on the field, or of a doctrine's or an HQ's effects.
    int payoff = 0; // Of a breakthrough, besides its VP.
    int victoryPoints = 0;
    std::array<std::int16_t, Spellings<Condition>::words.size()> loss{}; // Of being in each condition.
    Range bestRange = Range::Close;
    Range lastRange = Range::Artillery;
    ClassMask attacksAs = 0;
    ClassMask defendsAs = 0;
    Demand attack;
    Demand defence;
};

/// What it makes of a seat's own deck list.
struct DeckAppraisal {
    ClassMask wanted = 0;           // By the slots of its doctrines.
    std::array<int, 3> needsTech{}; // Cards in 256 that need more than this level.
    std::vector<int> ease;          // By card, of a doctrine: how good a start it makes.
    std::vector<int> reach;         // By effect: the cards in 256 that it could select.
};

/// All that the standard bot works out once for a game. Nothing about one seat comes from the other's deck.
struct Appraisal {
    Appraisal(const Game& game, const Weights& chosen);

    /// What `firer` does to a ready `target` at its best range.
    [[nodiscard]] int harm(CardId firer, CardId target) const { return m_harm[row(firer) * m_stride + row(target)]; }

    Weights weights;
    std::vector<CardAppraisal> cards; // With a guess at a face-down unit for `noCard`.
    std::vector<int> effects;         // Their worth on an ordinary occasion.
    std::array<DeckAppraisal, 2> decks;
    CardFacts guess;

private:
    [[nodiscard]] std::size_t row(CardId card) const { return std::min<std::size_t>(card, m_stride - 1); }

    std::size_t m_stride;
    std::vector<std::int16_t> m_harm;
};

constexpr int share(int points, int sixteenths) {
    return points * sixteenths / 16;
}

constexpr bool includes(ClassMask classes, UnitClass wanted) {
    return ((classes >> indexOf(wanted)) & 1U) != 0;
}

} // namespace orbat::hoi
