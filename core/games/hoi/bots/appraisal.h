#pragma once

#include "core/cards/card_limits.h"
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
struct Demand {
    FixedVector<UnitClass, cardLimits::slots> slots;

    [[nodiscard]] bool empty() const { return slots.empty(); }
};

/// What the standard bot makes of a card, whoever holds it.
struct CardAppraisal {
    int punch = 0;  // The harm that it does in a battle, to a typical enemy.
    int worth = 0;  // Of a unit on the field, or of a doctrine's or an HQ's effects.
    int payoff = 0; // Of a breakthrough, besides its VP.
    int victoryPoints = 0;
    int barrage = 0;   // What a doctrine does with each attack, defended or not,
    int knockouts = 0; // and how many defenders that can put out of action.
    int silencing = 0; // The loss if it is hit before it can fire.
    std::array<std::int16_t, Spellings<Condition>::words.size()> loss{}; // Of being in each condition.
    Range bestRange = Range::Close;
    Range lastRange = Range::Artillery;
    TypeMask types = 0;
    bool covers = false;                                         // At its best range,
    FixedVector<AttackFacts, cardLimits::tokensPerRange> volley; // and its harmful tokens there, one by one.
    ClassMask attacksAs = 0;
    ClassMask defendsAs = 0;
    Demand attack;
    Demand defence;
};

/// What it makes of a seat's own deck list.
struct DeckAppraisal {
    bool hasDrawHq = false;
    ClassMask wanted = 0;           // By the slots of its doctrines.
    std::array<int, 3> needsTech{}; // Cards in 256 that need more than this level.
    std::vector<int> ease;          // By card, of a doctrine: how good a start it makes.
    std::vector<int> reach;         // By effect: the cards in 256 that it could select.
};

/// All that the standard bot works out once for a game. Nothing about one seat comes from the other's deck.
struct Appraisal {
    Appraisal(const Game& game, const Weights& chosen);

    /// A row of what each unit gains from an exchange of fire with `opponent`, to be read at `columnOf` that unit.
    [[nodiscard]] const std::int16_t* exchangesWith(CardId opponent, bool ready) const {
        return &m_exchanges[columnOf(opponent, ready) * 2 * m_stride];
    }
    [[nodiscard]] std::size_t columnOf(CardId unit, bool ready) const {
        return 2 * std::min<std::size_t>(unit, m_stride - 1) + std::size_t{ready};
    }

    bool classic;
    Weights weights;
    std::vector<CardAppraisal> cards; // With a guess at a face-down unit for `noCard`.
    std::vector<int> effects;         // Their worth on an ordinary occasion,
    std::vector<int> abilities;       // and likewise.
    std::array<DeckAppraisal, 2> decks;

private:
    void tabulateExchanges(const Game& game);

    std::size_t m_stride;
    std::vector<std::int16_t> m_exchanges;
};

constexpr int share(int points, int sixteenths) {
    return points * sixteenths / 16;
}

constexpr bool includes(ClassMask classes, UnitClass wanted) {
    return ((classes >> indexOf(wanted)) & 1U) != 0;
}

} // namespace orbat::hoi
