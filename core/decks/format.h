#pragma once

#include "core/cards/card.h"

#include <string>
#include <vector>

namespace orbat {

/// The 2.0 rules, or section 11.
enum class RuleSet : std::uint8_t { Standard, Classic };

template <>
struct Spellings<RuleSet> {
    static constexpr auto words = spellings("standard", "classic");
};

struct GameOptions {
    bool mulligan = false;             // 2.4
    bool initiativeAlternates = true;  // 3.2
    bool resourcesArriveSpent = true;  // 6.3
    bool spentRemovedFirst = true;     // 6.3
    int activeHqs = 1;                 // 6.7
    bool scrapping = false;            // 6.8
    bool doctrinesOnceARound = true;   // 7.1
    bool unitsAttackOnceARound = true; // 7.1
    bool breakthroughPins = false;     // 7.7
    bool attackersTurnUp = true;       // 9.10
    int victoryPoints = 10;            // 10.1
    bool emptyDeckLoses = false;       // 10.3
    bool resourceDecay = false;        // 10.4
    int roundCap = 60;                 // 10.5
    bool fieldLimit = true;            // 11.2
    bool frontReachesAll = false;      // 11.2

    bool operator==(const GameOptions&) const = default;
};

/// A lower copy limit for the cards of one name; 0 bans them.
struct Restriction {
    std::string name{};
    int copies = 0;

    bool operator==(const Restriction&) const = default;
};

/// What makes a deck legal, and the rules that it is played by (1.6).
struct Format {
    std::string id{};
    std::string name{};
    RuleSet rules = RuleSet::Standard;
    int minCards = 60;
    int maxCards = 120;
    int copyLimit = 5;
    int minDoctrines = 1;
    bool singleFaction = true;
    std::vector<Restriction> restrictions{};
    std::vector<std::string> sets{}; // Empty allows every set.
    std::vector<CardRef> sideCards{};
    GameOptions options{};
    bool builtIn = false;

    bool operator==(const Format&) const = default;
};

} // namespace orbat
