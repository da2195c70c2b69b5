#pragma once

#include "core/games/hoi/game.h"

#include <array>
#include <span>
#include <vector>

namespace orbat::hoi {

/// Why a seat gave up victory points.
enum class Gap : std::uint8_t {
    NoAirDefence, // It had no aircraft or Anti-Air unit fit for the defender's air slots.
    TooFewUnits,
    NotRestored, // It had the units, but had left them suppressed or damaged from an earlier round.
    KnockedOut,  // It had the units until the enemy put them out of action in this round.
    HeldBack,    // It had the units, in reserve or kept for an attack of its own.
    Ability,     // The points came from no attack.
};
inline constexpr std::size_t gapCount = indexOf(Gap::Ability) + 1;

/// A count for each card of a game.
class CardCounts {
public:
    void add(CardId card, int amount = 1);
    [[nodiscard]] int of(CardId card) const { return card < m_counts.size() ? m_counts[card] : 0; }
    [[nodiscard]] int total() const { return m_total; }
    /// `noCard` if nothing was counted for any card.
    [[nodiscard]] CardId most() const;

private:
    std::vector<int> m_counts;
    int m_total = 0;
};

/// How one seat's game went, in the terms that explain a result.
struct Chronicle {
    /// The opening is over when this round ends. Later counts would mostly tell how long the game was.
    static constexpr int openingRounds = 4;

    /// The round in which it first had 1, 2, 3… units on the field that could attack in a slot of each class.
    std::array<std::vector<int>, Spellings<UnitClass>::words.size()> roundsOfFielding{};
    int unitsAfterOpening = 0;
    int unitRounds = 0; // Its units at the end of each round, added up.
    int drawsInOpening = 0;

    // The rounds in which it made no attack and could have made none, by the doctrine that came nearest.
    CardCounts roundsUnfilled;   // Its units fitted no doctrine,
    CardCounts roundsUndeployed; // though one in the hand would have helped: these are by that unit.
    CardCounts roundsUnpaid;     // They did, but the use cost was out of reach.
    int roundsWithoutDoctrine = 0;
    std::vector<UnitClass> lacking; // By doctrine: the slot that it last found no unit for.

    CardCounts scoredWith;                     // VP, by its own doctrine.
    std::array<CardCounts, gapCount> conceded; // VP, by the enemy's card.
    int concededToAir = 0;                     // To attacks that only a force with an air slot could meet.
    CardCounts unitsLostTo;
    CardCounts knockedOutBy;        // Units that were suppressed or damaged while it was not attacking.
    int heavyTokensTaken = 0;       // Damage and kills,
    CardCounts heavyTokensWeakened; // and those that armor weakened, by its own unit.
    int repairBill = 0;
    Ending ending = Ending::RoundCap;
};

/// Reads a whole game's events, with nothing hidden, and gives the chronicles by seat. It goes by what cards print, and
/// does not follow abilities that change a unit's traits or a doctrine's price.
std::array<Chronicle, 2> chroniclesOf(const Game& game, std::span<const Event> events);

} // namespace orbat::hoi
