#pragma once

#include "core/engine/game.h"
#include "core/games/hoi/basics.h"
#include "core/support/fixed_vector.h"

#include <array>

namespace orbat::hoi {

/// Whether a token is placed on an enemy, unlike Cover and Swap.
constexpr bool isHarmful(Token token) {
    return token != Token::Cover && token != Token::Swap;
}

/// What a token does to a unit.
struct Landing {
    Condition landsAs; // After armor and Frail; `Ready` stands for nothing (8.3).
    Condition result;  // The unit's condition afterwards (8.4).
    bool operator==(const Landing&) const = default;
};

/// The rule by which a token goes to a unit: 8.6, 8.7 or 8.8.
enum class Placement : std::uint8_t { Valid, Replacing, Cover };

/// The units that a token may go to, or that an effect may pick.
struct Aim {
    Places units{};
    Placement placement = Placement::Valid;
    bool operator==(const Aim&) const = default;
};

/// The tokens that a unit has taken in the present range.
struct Hits {
    std::uint8_t count = 0;
    Condition weakest = Condition::Ready; // How the weakest landed; `Ready` stands for nothing.

    bool operator==(const Hits&) const = default;
};

struct Slot {
    UnitClass wanted = UnitClass::Any;
    bool front = false; // Must be filled; otherwise an extra slot.
    bool added = false; // By an effect.
    Place unit = noPlace;

    [[nodiscard]] bool filled() const { return unit != noPlace; }
    bool operator==(const Slot&) const = default;
};

/// One side of a battle.
struct Force {
    CardId doctrine = noCard; // The defender's is a defence doctrine, or none.
    std::uint8_t fromHand = 0;
    std::uint8_t losses = 0; // Units killed.
    Places members;
    // Those that act, give cover or may swap in the present range.
    Places acting;
    Places covering;
    Places swapping;
    FixedVector<Slot, capacity::slots> slots; // Front slots first.
    std::array<Hits, capacity::places> hits{};

    bool operator==(const Force&) const = default;
};

/// Equal tokens from one attack, waiting to be placed.
struct Shot {
    Token token;
    std::uint8_t piercing;
    TypeMask targets;
    std::uint8_t count;
    bool inverse;
    Seat firer;
    CardId source;
    Place from; // Of the unit that fired; `noPlace` for an effect, or once the unit has left the field.

    [[nodiscard]] Seat placer() const { return inverse ? firer : opponentOf(firer); }
    bool operator==(const Shot&) const = default;
};

struct Battle {
    bool underway = false; // From the choice of a doctrine until the forces go home.
    bool fighting = false; // Both forces stand, and `range` counts.
    Seat attacker = 0;
    Range range = Range::Artillery;
    Place swapper = noPlace;
    std::array<Force, 2> forces{};                                    // By seat.
    FixedVector<Shot, 2 * capacity::slots * capacity::attacks> shots; // The last is placed first.

    [[nodiscard]] Seat defender() const { return opponentOf(attacker); }
    [[nodiscard]] const Shot& shot() const { return shots.back(); }
    bool operator==(const Battle&) const = default;
};

} // namespace orbat::hoi

template <>
struct orbat::Spellings<orbat::hoi::Placement> {
    static constexpr auto words = spellings("valid", "replacing", "cover");
};
