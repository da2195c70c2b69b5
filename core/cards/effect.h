#pragma once

#include "core/cards/vocabulary.h"

#include <optional>
#include <string>

namespace orbat {

// These are listed with their tables, in `triggers.h` and `operations.h`, so that a new one rebuilds only its users.
enum class Trigger : std::uint8_t;
enum class Operation : std::uint8_t;

enum class Side : std::uint8_t { Own, Enemy };
/// `Battle` is the units in the present battle, from whichever line.
enum class Line : std::uint8_t { Any, Front, Reserve, Battle };
enum class Duration : std::uint8_t {
    Instant, // For an operation that does not last.
    Battle,  // The present or next battle of this round.
    Round,
    UntilNextRound, // To the end of the next round.
    NextRound,      // Only then.
    InPlay,         // While the card that has the ability is.
    Game,           // For good, or for as long as the unit that it reaches stays on the field.
};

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
    Trigger trigger{};     // `Play`
    Operation operation{}; // `Vp`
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
struct Spellings<Side> {
    static constexpr auto words = spellings("own", "enemy");
};
template <>
struct Spellings<Line> {
    static constexpr auto words = spellings("any", "front", "reserve", "battle");
};
template <>
struct Spellings<Duration> {
    static constexpr auto words =
        spellings("instant", "battle", "round", "until-next-round", "next-round", "in-play", "game");
};

} // namespace orbat
