#pragma once

#include "core/engine/game.h"
#include "core/games/hoi/copies.h"

#include <array>

// What abilities leave in a state. None of it has default values, so that a state's long lists cost nothing to make.

namespace orbat::hoi {

/// Indexes into one game's `AbilityTables`.
using AbilityId = std::uint16_t;
using EffectId = std::uint16_t;

/// The parts of a position that a "while" or a "for each" can ask about, as bits. It is judged anew when one changes.
namespace aspect {
inline constexpr std::uint8_t board = 1;    // The cards in play, their lines and numbers, what is owned, VP, the round.
inline constexpr std::uint8_t battle = 2;   // Who is in it.
inline constexpr std::uint8_t anything = 4; // The rest, which changes with nearly every move.
inline constexpr std::uint8_t all = board | battle | anything;
} // namespace aspect

/// What a player's modifiers do, as bits. Most of the time there are none of a sort, and no rule has to look.
namespace influence {
inline constexpr std::uint8_t prices = 1;
inline constexpr std::uint8_t pieces = 2;
inline constexpr std::uint8_t byPosition = 4; // Pieces, depending on their line or their part in a battle.
inline constexpr std::uint8_t byTarget = 8;
inline constexpr std::uint8_t players = 16; // Bans on playing and drawing.
} // namespace influence

/// A lasting effect on all that match its filter, now or later.
struct Modifier {
    EffectId effect;
    std::uint8_t copies;   // Of an in-play effect: the cards that give it.
    std::int16_t strength; // How many times over it counts.

    bool operator==(const Modifier&) const = default;
};

/// A lasting effect on particular units.
struct Mark {
    EffectId effect;
    bool coming; // It waits for the next round.
    std::array<std::uint8_t, capacity::places> strength;

    bool operator==(const Mark&) const = default;
};

/// Who has had their one use of an ability.
struct Usage {
    AbilityId ability;
    std::uint8_t offTheLines; // So many doctrines or economy cards.
    std::uint32_t places;

    bool operator==(const Usage&) const = default;
};

/// How often something has happened to a player, and to which of their cards on the field, for each `Period`.
struct Memory {
    std::array<std::uint8_t, 3> times;
    std::array<std::uint32_t, 3> places;

    bool operator==(const Memory&) const = default;
};

/// Follows one card from the moment an ability is set off, wherever the card goes.
struct Ref {
    CardId card;
    Seat seat;
    Place place; // Where it stood then, if on the field.
    Serial serial;

    bool operator==(const Ref&) const = default;
};
inline constexpr Ref noRef{noCard, 0, noPlace, noSerial};

/// What an ability's `This`, `Subject` and `Other` point at. The seat of `source` owns the ability.
struct Occasion {
    Ref source;
    Ref subject;
    Ref other;

    [[nodiscard]] Seat owner() const { return source.seat; }
    static Occasion of(Ref source) { return {source, noRef, noRef}; }
    bool operator==(const Occasion&) const = default;
};

/// An ability that has been set off, and waits for its turn (12.3).
struct PendingAbility {
    AbilityId ability;
    std::uint8_t times; // Copies of a card share one entry where they cannot be told apart.
    Occasion occasion;

    bool operator==(const PendingAbility&) const = default;
};

/// How far the first pending ability has got.
struct Resolution {
    bool begun = false;
    std::uint16_t next = 0; // The instruction under way.
    Places picked;          // By that instruction.
    std::array<Places, 2> chosen{};
    std::uint8_t reached = 0;  // By the last deed,
    std::uint8_t reaching = 0; // and by this one so far.
    Seat looker = 0;
    Seat lookedAtDeck = 0;
    FixedVector<CardId, capacity::lookedAt> lookedAt; // Out of that deck for now, the top card first.

    bool operator==(const Resolution&) const = default;
};

} // namespace orbat::hoi
