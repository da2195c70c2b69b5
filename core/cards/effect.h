#pragma once

#include "core/cards/vocabulary.h"

#include <optional>
#include <string>

namespace orbat {

/// When an effect happens. `Play` is also the moment of a doctrine's `breakthrough:` list.
enum class Trigger : std::uint8_t {
    Play,
    RoundStart,   // Its owner's repair phase begins, after resources come back.
    Attack,       // Its owner has committed front units to an attack (on a doctrine: with that doctrine).
    Defend,       // Its owner has committed front units to a defence (on a doctrine: with that doctrine).
    Breakthrough, // Its owner breaks through with any doctrine.
};

/// Files name the operation as a key that holds its main value: `{vp: 1}`, `{token: pin, side: enemy}`.
enum class Operation : std::uint8_t {
    Vp,           // A player gains `amount` VP, or loses them if it is negative; never below 0.
    Draw,         // A player draws `amount` cards for free, up to the hand limit.
    Discard,      // A player discards `amount` cards of their choice.
    Search,       // The owner takes up to `amount` selected cards from their deck, then shuffles it.
    Add,          // A player gains `amount` of `resource` for good; it arrives spent (6.3).
    Remove,       // A player loses `amount` of `resource` for good, spent ones first.
    Exhaust,      // `amount` of a player's `resource` is spent; what they lack now stays spent next round.
    Refresh,      // `amount` of a player's spent `resource` comes back.
    GiveToken,    // Selected units take `token` with `piercing`.
    Repair,       // Selected damaged units become ready.
    Resupply,     // Selected pinned and suppressed units become ready.
    Reveal,       // Selected hidden units turn face up.
    Cost,         // Selected cards cost `amount` more of their kind's own resource to play; never below 0.
    Armor,        // Selected units have `amount` more armor.
    Piercing,     // Selected units' attacks have `amount` more piercing.
    GrantTrait,   // Selected units have `trait`.
    AddSlot,      // The owner's forces have one more extra slot, for `slot`.
    HandReserves, // The owner may bring up to `amount` reserves from the hand in a battle, for free (7.5).
    HandSwap,     // The owner's units may Swap with the hand (8.9).
};

enum class Side : std::uint8_t { Own, Enemy };
/// `Battle` is the units in the present battle, from whichever line.
enum class Line : std::uint8_t { Any, Front, Reserve, Battle };
/// Cost to HandSwap last for `Battle` (the present or next one this round), `Round` or `InPlay`; all else is `Instant`.
enum class Duration : std::uint8_t { Instant, Battle, Round, InPlay };

/// The player, cards or units that an effect reaches.
struct Selector {
    Side side = Side::Own;
    Line line = Line::Any;
    UnitClass type = UnitClass::Any;
    std::string trait{};        // The id of a built-in or declared trait; empty for any.
    std::optional<Kind> kind{}; // For Search and Cost only.
    int count = 0;              // Instant effects on units: the owner picks this many; 0 reaches all.

    bool operator==(const Selector&) const = default;
};

/// Fields that its operation does not use keep their defaults.
struct Effect {
    Trigger trigger = Trigger::Play;
    Operation operation = Operation::Vp;
    int amount = 1;
    Resource resource = Resource::Factory;
    Token token = Token::Pin;
    int piercing = 1;
    std::string trait{};
    UnitClass slot = UnitClass::Any;
    Selector selector{};
    Duration duration = Duration::Instant;

    bool operator==(const Effect&) const = default;
};

template <>
struct Spellings<Trigger> {
    static constexpr auto words = spellings("play", "round-start", "attack", "defend", "breakthrough");
};
template <>
struct Spellings<Operation> {
    static constexpr auto words =
        spellings("vp", "draw", "discard", "search", "add", "remove", "exhaust", "refresh", "token", "repair",
                  "resupply", "reveal", "cost", "armor", "piercing", "grant", "slot", "hand-reserves", "hand-swap");
};
template <>
struct Spellings<Side> {
    static constexpr auto words = spellings("own", "enemy");
};
template <>
struct Spellings<Line> {
    static constexpr auto words = spellings("any", "front", "reserve", "battle");
};
template <>
struct Spellings<Duration> {
    static constexpr auto words = spellings("instant", "battle", "round", "in-play");
};

} // namespace orbat
