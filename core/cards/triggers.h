#pragma once

#include "core/cards/effect.h"
#include "core/cards/table.h"

#include <optional>

// To add a trigger: name it here, give it a row and its words in `abilities/grammar/events.cpp`, and fire it in
// `core/games/hoi/rules`.

namespace orbat {

/// When an effect happens.
enum class Trigger : std::uint8_t {
    Play = 0,     // That of a new `Effect`, and of all in a doctrine's `breakthrough:` list.
    RoundStart,   // Its owner's repair phase begins, after resources come back.
    Attack,       // Its owner has committed front units to an attack (on a doctrine: with that doctrine).
    Defend,       // Its owner has committed front units to a defence (on a doctrine: with that doctrine).
    Breakthrough, // Its owner breaks through with any doctrine.
    InPlay,       // It holds for as long as the card is in play.
    Used,         // Its owner pays its costs, whenever they could play an HQ.
    RoundEnd,
    PhaseStart, // The player begins their part of a phase (3.1).
    PhaseEnd,
    RangeStart,
    BattleEnd, // After the last range, while the forces still stand.
    BattleWon, // The other force has lost more units.
    BattleLost,
    Draws, // Not in the opening.
    Scores,
    Played,    // A card is played, deployed or bought. For its own abilities there is `Play`.
    Discarded, // From the hand.
    Attacks,   // The unit has joined an attacking force.
    Defends,
    BreaksThrough,
    HasAttacked, // The attack is over, fought or not, and the unit lives.
    HasDefended,
    HasFought,
    Fires,    // It has acted, and its tokens are not placed yet.
    HasFired, // The tokens of its range have landed.
    Swaps,    // The second unit is the one that comes in.
    Moves,    // To the other line.
    IsHit,    // It takes a token, however that lands.
    IsPinned, // By a token, not by acting.
    IsSuppressed,
    IsDamaged,
    IsDestroyed,
    Hits,
    Pins,
    Suppresses,
    Damages,
    Destroys,
    IsRevealed,
    IsRepaired,
    IsResupplied,
};

/// Whose units are in a battle at that moment. An attacker commits first, so its enemy has no one there yet.
enum class InBattle : std::uint8_t { Nobody, OwnUnits, BothSides };
/// The doctrines that can have a trigger. One is either attacked with or defended with, never both (7.6).
enum class Doctrines : std::uint8_t { All, Attacking, Defending };

/// What `Ability::about` narrows.
enum class About : std::uint8_t { Nothing, Player, Card };

struct TriggerRow {
    Trigger key;
    std::string_view spelling;
    About about;
    bool hasSecondUnit;
    InBattle inBattle;
    Doctrines doctrines;
    FixedMessage name;
    std::optional<FixedMessage> event{}; // For any other subject than "you" or "this". %2 is the second unit.
    std::optional<FixedMessage> nameOnDoctrine{};
};

inline constexpr auto triggerRows = std::to_array<TriggerRow>({
    {Trigger::Play, "play", About::Nothing, false, InBattle::Nobody, Doctrines::All, fixedMsg("Effect", "When played")},
    {Trigger::RoundStart, "round-start", About::Nothing, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "Each round")},
    {Trigger::Attack, "attack", About::Player, false, InBattle::OwnUnits, Doctrines::Attacking,
     fixedMsg("Effect", "When you attack"), fixedMsg("RulesText", "%1 attacks"),
     fixedMsg("RulesText", "When you attack with this doctrine")},
    {Trigger::Defend, "defend", About::Player, false, InBattle::BothSides, Doctrines::Defending,
     fixedMsg("Effect", "When you defend"), fixedMsg("RulesText", "%1 defends"),
     fixedMsg("RulesText", "When you defend with this doctrine")},
    {Trigger::Breakthrough, "breakthrough", About::Player, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When you break through"), fixedMsg("RulesText", "%1 breaks through")},
    {Trigger::InPlay, "in-play", About::Nothing, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "While in play")},
    {Trigger::Used, "used", About::Nothing, false, InBattle::Nobody, Doctrines::All, fixedMsg("Effect", "When used")},
    {Trigger::RoundEnd, "round-end", About::Nothing, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "At the end of each round")},
    {Trigger::PhaseStart, "phase-start", About::Player, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "At the start of a phase")},
    {Trigger::PhaseEnd, "phase-end", About::Player, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "At the end of a phase")},
    {Trigger::RangeStart, "range-start", About::Nothing, false, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "Before each range")},
    {Trigger::BattleEnd, "battle-end", About::Nothing, false, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "When a battle ends")},
    {Trigger::BattleWon, "battle-won", About::Player, false, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "When you win a battle"), fixedMsg("RulesText", "%1 wins a battle")},
    {Trigger::BattleLost, "battle-lost", About::Player, false, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "When you lose a battle"), fixedMsg("RulesText", "%1 loses a battle")},
    {Trigger::Draws, "draws", About::Player, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When you draw a card"), fixedMsg("RulesText", "%1 draws a card")},
    {Trigger::Scores, "scores", About::Player, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When you gain VP"), fixedMsg("RulesText", "%1 gains VP")},
    {Trigger::Played, "played", About::Card, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this is played"), fixedMsg("RulesText", "%1 is played")},
    {Trigger::Discarded, "discarded", About::Card, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this is discarded"), fixedMsg("RulesText", "%1 is discarded")},
    {Trigger::Attacks, "attacks", About::Card, false, InBattle::OwnUnits, Doctrines::All,
     fixedMsg("Effect", "When this attacks"), fixedMsg("RulesText", "%1 attacks")},
    {Trigger::Defends, "defends", About::Card, false, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "When this defends"), fixedMsg("RulesText", "%1 defends")},
    {Trigger::BreaksThrough, "breaks-through", About::Card, false, InBattle::OwnUnits, Doctrines::All,
     fixedMsg("Effect", "When this breaks through"), fixedMsg("RulesText", "%1 breaks through")},
    {Trigger::HasAttacked, "has-attacked", About::Card, false, InBattle::OwnUnits, Doctrines::All,
     fixedMsg("Effect", "After this attacks"), fixedMsg("RulesText", "%1 finishes attacking")},
    {Trigger::HasDefended, "has-defended", About::Card, false, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "After this defends"), fixedMsg("RulesText", "%1 finishes defending")},
    {Trigger::HasFought, "has-fought", About::Card, false, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "When this survives a battle"), fixedMsg("RulesText", "%1 survives a battle")},
    {Trigger::Fires, "fires", About::Card, false, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "When this fires"), fixedMsg("RulesText", "%1 fires")},
    {Trigger::HasFired, "has-fired", About::Card, false, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "After this fires"), fixedMsg("RulesText", "%1 finishes firing")},
    {Trigger::Swaps, "swaps", About::Card, true, InBattle::BothSides, Doctrines::All,
     fixedMsg("Effect", "When this swaps"), fixedMsg("RulesText", "%1 swaps")},
    {Trigger::Moves, "moves", About::Card, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this moves"), fixedMsg("RulesText", "%1 moves")},
    {Trigger::IsHit, "hit", About::Card, true, InBattle::Nobody, Doctrines::All, fixedMsg("Effect", "When this is hit"),
     fixedMsg("RulesText", "%1 is hit")},
    {Trigger::IsPinned, "pinned", About::Card, true, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this is pinned"), fixedMsg("RulesText", "%1 is pinned")},
    {Trigger::IsSuppressed, "suppressed", About::Card, true, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this is suppressed"), fixedMsg("RulesText", "%1 is suppressed")},
    {Trigger::IsDamaged, "damaged", About::Card, true, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this is damaged"), fixedMsg("RulesText", "%1 is damaged")},
    {Trigger::IsDestroyed, "destroyed", About::Card, true, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this is destroyed"), fixedMsg("RulesText", "%1 is destroyed")},
    {Trigger::Hits, "hits", About::Card, true, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this hits a unit"), fixedMsg("RulesText", "%1 hits %2")},
    {Trigger::Pins, "pins", About::Card, true, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this pins a unit"), fixedMsg("RulesText", "%1 pins %2")},
    {Trigger::Suppresses, "suppresses", About::Card, true, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this suppresses a unit"), fixedMsg("RulesText", "%1 suppresses %2")},
    {Trigger::Damages, "damages", About::Card, true, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this damages a unit"), fixedMsg("RulesText", "%1 damages %2")},
    {Trigger::Destroys, "destroys", About::Card, true, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this destroys a unit"), fixedMsg("RulesText", "%1 destroys %2")},
    {Trigger::IsRevealed, "revealed", About::Card, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this is revealed"), fixedMsg("RulesText", "%1 is revealed")},
    {Trigger::IsRepaired, "repaired", About::Card, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this is repaired"), fixedMsg("RulesText", "%1 is repaired")},
    {Trigger::IsResupplied, "resupplied", About::Card, false, InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When this is resupplied"), fixedMsg("RulesText", "%1 is resupplied")},
});

template <>
struct Spellings<Trigger> {
    static constexpr auto words = Table<triggerRows>::spellings();
};

constexpr const TriggerRow& rowOf(Trigger trigger) {
    return Table<triggerRows>::row(trigger);
}

} // namespace orbat
