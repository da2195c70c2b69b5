#pragma once

#include "core/games/hoi/card_facts.h"

#include <algorithm>

namespace orbat::hoi {

constexpr bool isHarmful(Token token) {
    return token <= Token::Kill;
}

/// The condition that a harmful token gives when nothing is in its way.
constexpr Condition faceValue(Token token) {
    return static_cast<Condition>(indexOf(token) + 1);
}

constexpr std::uint8_t piercingOf(const AttackFacts& attack, const Piece& unit) {
    return static_cast<std::uint8_t>(std::max(0, attack.piercing + unit.piercingBonus));
}

/// How many steps a token drops (8.3, 11.4).
constexpr int shortfall(int piercing, int armor, bool classic) {
    constexpr int heavy = 4;
    return classic ? int{armor >= heavy && piercing < heavy} : std::max(0, armor - piercing);
}

/// How a token lands (8.3, 9.1); `Ready` stands for nothing.
constexpr Condition landsAs(Token token, int piercing, const Piece& unit, bool classic) {
    using enum Condition;
    constexpr Condition steps[4][4] = {{Pinned, Ready, Ready, Ready},
                                       {Suppressed, Ready, Ready, Ready},
                                       {Damaged, Pinned, Ready, Ready},
                                       {Killed, Damaged, Pinned, Ready}};
    const Condition landed = steps[indexOf(token)][std::min(3, shortfall(piercing, unit.armor, classic))];
    return landed == Damaged && unit.has(Trait::Frail) ? Killed : landed;
}

/// The unit's condition once a token has landed (8.4, 9.8).
constexpr Condition afterLanding(Condition landed, const Piece& unit) {
    if (landed == Condition::Damaged && unit.condition == Condition::Damaged && !unit.has(Trait::VictoryOrValhalla))
        return Condition::Killed;
    return std::max(landed, unit.condition);
}

/// 8.6, for a unit of a type that the token may hit.
constexpr bool isValidTarget(Token token, Condition landed, Condition condition, Hits hits) {
    if (condition == Condition::Killed)
        return false;
    if (hits.count > 0)
        return hits.count == 1 && hits.weakest == Condition::Damaged && landed == Condition::Damaged;
    if (token == Token::Suppression)
        return condition == Condition::Ready;
    return condition < faceValue(token) || (condition == Condition::Damaged && token == Token::Damage);
}

/// The record of a unit's tokens with one more, which under 8.7 takes the place of the weakest.
constexpr Hits withHit(Hits hits, Condition landed, bool replacing) {
    if (hits.count == 0 || (replacing && hits.count == 1))
        return {1, landed};
    return {static_cast<std::uint8_t>(std::min(hits.count + 1, 2)), std::min(hits.weakest, landed)};
}

enum class Placement : std::uint8_t { Valid, Replacing, Cover };

struct Aim {
    Places units;
    Placement placement;
};

/// Where a token may go among the force that it is aimed at (8.6 to 8.8).
inline Aim aimOf(const Shot& shot, const Army& army, const Force& force, bool classic) {
    const Places inReach = force.members & army.ofTypes(shot.targets);
    if (const Places covering = inReach & force.covering; covering.any())
        return {covering, Placement::Cover};
    Places valid;
    Places weakestHit;
    Condition weakest = Condition::Killed;
    for (const Place place : inReach) {
        const Piece& unit = army[place];
        const Hits hits = force.hits[place];
        const Condition landed = landsAs(shot.token, shot.piercing, unit, classic);
        if (isValidTarget(shot.token, landed, unit.condition, hits)) {
            valid.add(place);
        } else if (afterLanding(landed, unit) > unit.condition && hits.weakest <= weakest) {
            if (hits.weakest < weakest)
                weakestHit = {};
            weakest = hits.weakest;
            weakestHit.add(place);
        }
    }
    return valid.any() ? Aim{valid, Placement::Valid} : Aim{weakestHit, Placement::Replacing};
}

/// The higher, the earlier a token is placed (8.5).
constexpr int precedence(const Shot& shot, Seat attacker) {
    const int group = shot.inverse ? 2 : int{shot.targets != maskOf(UnitClass::Any)};
    return ((group * 2 + int{shot.firer == attacker}) * 4 + static_cast<int>(shot.token)) * 256 + shot.piercing;
}

constexpr std::string_view ruleOf(Placement placement) {
    return placement == Placement::Valid ? "8.6" : (placement == Placement::Replacing ? "8.7" : "8.8");
}

} // namespace orbat::hoi
