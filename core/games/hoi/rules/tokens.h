#pragma once

#include "core/games/hoi/army.h"
#include "core/games/hoi/card_facts.h"

#include <algorithm>

namespace orbat::hoi {

// The harmful tokens are a scale like the conditions that they give, and the tables below are indexed by both.
static_assert(indexOf(Token::Pin) == 0 && indexOf(Token::Suppression) == 1 && indexOf(Token::Damage) == 2 &&
              indexOf(Token::Kill) == 3);
static_assert(indexOf(Condition::Pinned) == 1 && indexOf(Condition::Suppressed) == 2 &&
              indexOf(Condition::Damaged) == 3 && indexOf(Condition::Killed) == 4);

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
    constexpr std::array bans{Ban::BeingPinned, Ban::BeingSuppressed, Ban::BeingDamaged, Ban::BeingKilled};
    if (unit.bans != 0 && landed != Ready && unit.isBanned(bans[indexOf(landed) - 1]))
        return Ready;
    return landed == Damaged && unit.has(Trait::Frail) && !unit.isBanned(Ban::BeingKilled) ? Killed : landed;
}

/// The unit's condition once a token has landed (8.4, 9.8).
constexpr Condition afterLanding(Condition landed, const Piece& unit) {
    if (landed == Condition::Damaged && unit.condition == Condition::Damaged && !unit.has(Trait::VictoryOrValhalla) &&
        !unit.isBanned(Ban::BeingKilled))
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

/// `Hits` boiled down to the three cases that rule 8.6 tells apart.
enum class Wear : std::uint8_t { Untouched, OneDamage, Other };

constexpr Wear wearOf(Hits hits) {
    return static_cast<Wear>(2 * int{hits.count > 0} -
                             (int{hits.count == 1} & int{hits.weakest == Condition::Damaged}));
}

/// The traits that change what a token does, as two bits.
constexpr std::uint8_t buildOf(const Piece& unit) {
    return static_cast<std::uint8_t>(int{unit.has(Trait::Frail)} + 2 * int{unit.has(Trait::VictoryOrValhalla)});
}

struct Impact {
    Condition landed;
    Condition result;
    Wear wear; // Afterwards.
    bool valid;
    bool ignored; // It would be valid, but that the unit ignores the damage (9.8).
};

constexpr Impact impactOfLanding(Token token, Condition landed, const Piece& unit, Hits hits) {
    const bool valid = isValidTarget(token, landed, unit.condition, hits);
    const bool ignores = unit.has(Trait::VictoryOrValhalla) && unit.condition == Condition::Damaged &&
                         (token == Token::Damage || landed == Condition::Damaged);
    return {landed, afterLanding(landed, unit), wearOf(withHit(hits, landed, false)), valid && !ignores,
            valid && ignores};
}

/// The results of the functions above, worked out for every case: bots weigh millions of tokens a second.
/// `impactOf` shows how an index is put together.
inline constexpr auto impacts = [] {
    std::array<Impact, std::size_t{4} * 4 * 4 * 4 * 8> table{};
    for (unsigned index = 0; index < table.size(); ++index) {
        const auto token = static_cast<Token>(index >> 9U);
        const TraitMask traits =
            ((index >> 5U) & 1U) * bitOf(Trait::Frail) + ((index >> 6U) & 1U) * bitOf(Trait::VictoryOrValhalla);
        const Piece unit{.condition = static_cast<Condition>(index & 7U),
                         .armor = static_cast<std::int8_t>((index >> 7U) & 3U),
                         .traits = traits};
        const Hits hits{static_cast<std::uint8_t>((index >> 3U) & 3U), Condition::Damaged};
        table[index] = impactOfLanding(token, landsAs(token, 0, unit, false), unit, hits);
    }
    return table;
}();

constexpr Impact impactOf(Token token, int shortfall, std::uint8_t build, Condition condition, Wear wear) {
    const auto steps = static_cast<std::size_t>(std::min(shortfall, 3));
    return impacts[(((indexOf(token) * 4 + steps) * 4 + build) * 4 + indexOf(wear)) * 8 + indexOf(condition)];
}

constexpr Impact impactOf(Token token, int piercing, const Piece& unit, Hits hits, bool classic) {
    return impactOf(token, shortfall(piercing, unit.armor, classic), buildOf(unit), unit.condition, wearOf(hits));
}

/// Where a token may go among the force that it is aimed at (8.6 to 8.8). `impactOn` takes a unit's place.
template <class ImpactOn>
Aim aimOf(const Shot& shot, const Army& army, const Force& force, ImpactOn impactOn) {
    const Places inReach = force.members & army.ofTypes(shot.targets);
    if (const Places covering = inReach & force.covering; covering.any())
        return {covering, Placement::Cover};
    Places valid;
    Places harmed;
    for (const Place place : inReach) {
        const Impact impact = impactOn(place);
        valid.set(place, impact.valid);
        harmed.set(place, impact.result > army[place].condition);
    }
    if (valid.any())
        return {valid, Placement::Valid};
    Condition weakest = Condition::Killed;
    for (const Place place : harmed)
        weakest = std::min(weakest, force.hits[place].weakest);
    for (const Place place : harmed)
        harmed.set(place, force.hits[place].weakest == weakest);
    return {harmed, Placement::Replacing};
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
