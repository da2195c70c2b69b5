#pragma once

#include "core/cards/effect.h"
#include "core/cards/table.h"

#include <optional>

// To add a trigger: name it here, give it a row, and fire it in `core/games/hoi/rules`.

namespace orbat {

/// When an effect happens.
enum class Trigger : std::uint8_t {
    Play = 0,     // That of a new `Effect`, and of all in a doctrine's `breakthrough:` list.
    RoundStart,   // Its owner's repair phase begins, after resources come back.
    Attack,       // Its owner has committed front units to an attack (on a doctrine: with that doctrine).
    Defend,       // Its owner has committed front units to a defence (on a doctrine: with that doctrine).
    Breakthrough, // Its owner breaks through with any doctrine.
};

/// Whose units are in a battle at that moment. An attacker commits first, so its enemy has no one there yet.
enum class InBattle : std::uint8_t { Nobody, OwnUnits, BothSides };
/// The doctrines that can have a trigger. One is either attacked with or defended with, never both (7.6).
enum class Doctrines : std::uint8_t { All, Attacking, Defending };

struct TriggerRow {
    Trigger key;
    std::string_view spelling;
    InBattle inBattle;
    Doctrines doctrines;
    FixedMessage name;
    std::optional<FixedMessage> nameOnDoctrine{};
};

inline constexpr auto triggerRows = std::to_array<TriggerRow>({
    {Trigger::Play, "play", InBattle::Nobody, Doctrines::All, fixedMsg("Effect", "When played")},
    {Trigger::RoundStart, "round-start", InBattle::Nobody, Doctrines::All, fixedMsg("Effect", "Each round")},
    {Trigger::Attack, "attack", InBattle::OwnUnits, Doctrines::Attacking, fixedMsg("Effect", "When you attack"),
     fixedMsg("RulesText", "When you attack with this doctrine")},
    {Trigger::Defend, "defend", InBattle::BothSides, Doctrines::Defending, fixedMsg("Effect", "When you defend"),
     fixedMsg("RulesText", "When you defend with this doctrine")},
    {Trigger::Breakthrough, "breakthrough", InBattle::Nobody, Doctrines::All,
     fixedMsg("Effect", "When you break through")},
});

template <>
struct Spellings<Trigger> {
    static constexpr auto words = Table<triggerRows>::spellings();
};

constexpr const TriggerRow& rowOf(Trigger trigger) {
    return Table<triggerRows>::row(trigger);
}

} // namespace orbat
