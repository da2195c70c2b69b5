#pragma once

#include "core/games/hoi/bots/appraisal.h"

#include <array>
#include <vector>

// Cards as numbers that can be added up, so that an army or a hand is described in a few instructions for each card.

namespace orbat::hoi {

/// Numbers that are added side by side, which compiles to vector instructions.
template <class Number, class Lane>
struct alignas(16) Lanes {
    static constexpr std::size_t count = 16;
    std::array<Number, count> numbers{};

    Number operator[](Lane lane) const { return numbers[indexOf(lane)]; }
    constexpr void set(Lane lane, int number) { numbers[indexOf(lane)] = static_cast<Number>(number); }
    Lanes& operator+=(Lanes other) {
        for (std::size_t lane = 0; lane < count; ++lane)
            numbers[lane] = static_cast<Number>(numbers[lane] + other.numbers[lane]);
        return *this;
    }
    Lanes& operator-=(Lanes other) {
        for (std::size_t lane = 0; lane < count; ++lane)
            numbers[lane] = static_cast<Number>(numbers[lane] - other.numbers[lane]);
        return *this;
    }
};

/// What a unit can stand in for. The first are those of `UnitClass`.
enum class Post : std::uint8_t {
    Infantry,
    Support,
    Tank,
    Bomber,
    Fighter,
    Ground,
    Air,
    Any,
    AnyWithFlak, // As `Any`, in a defence whose air slot spares one anti-air gun its escort.
    Unescorted,  // Support units with no other type. They count for other slots only with an escort (7.3),
    Flak,        // and those of them that may defend in an air slot.
};
/// How many units fit each post.
using Headcount = Lanes<std::uint8_t, Post>;

enum class Merit : std::uint8_t {
    Worth,
    Punch,
    Dealt, // To the units of the other deck, less what it takes from them.
    EarlyPunch,
    Cost,
    Armored,
    HeavilyArmored,
    Piercing,
    Kills,
    Tech,
    FreeSupply,
    LongReach,
    Fragile,
    Wanted, // By the doctrines of its own deck.
    Abilities,
    Usable,
};
using Merits = Lanes<std::int16_t, Merit>;

/// What a card is good for in the hand.
enum class Promise : std::uint8_t {
    Units,
    Economy,
    Income,
    InfrastructureCost,
    Doctrines,
    Prize,
    Ease,
    Hqs,
    HqWorth,
    HqCost,
    BattleHqs,
    CombatHqs,
    DrawHqs,
    Knockouts,
    Outlay,
    NeedsTwoTech,
};
using Promises = Lanes<std::int16_t, Promise>;

/// The front slots on one side of a doctrine.
struct Requirement {
    static constexpr int level = 64; // Keeps a shortfall from going below 0.

    Headcount taken;  // By a force that fills them.
    Headcount margin; // `level` less that, or far more for a post that they do not ask for.

    /// How many units could be lost with the slots still filled; negative if so many are lacking. Units with several
    /// types count for each, so it can be too hopeful.
    [[nodiscard]] int surplusOf(Headcount units) const {
        units += margin;
        std::uint8_t least = 255;
        for (const std::uint8_t each : units.numbers)
            least = each < least ? each : least;
        return least - level;
    }
};

/// A card in one seat's deck.
struct CardProfile {
    Headcount attacker;
    Headcount defender;
    Merits merits;
    Promises promises;
    Requirement attack;
    Requirement defence;
    int prize = 0; // Of a breakthrough, in halves of a VP.
    int victoryPoints = 0;
    int knockouts = 0; // The defenders that it puts out of action, as a doctrine or an HQ.
    int useCost = 0;
    int standing = 0; // The worth of its abilities while it is in play, if it is no unit.
};

struct SeatProfile {
    std::vector<CardProfile> cards;
    Merits meanMerits; // Of its deck list, in sixteenths.
    Promises meanPromises;
    bool hasStandingEconomy = false; // Economy cards with abilities.
};

/// Deck lists are open, so it may draw on both.
SeatProfile profileOf(const Game& game, const Appraisal& appraisal, Seat seat);

} // namespace orbat::hoi
