#pragma once

#include "core/engine/game.h"
#include "core/games/battle/scenario.h"

#include <cstdint>

namespace orbat::battle {

/// An index into `Position::units`: Blue's first. People count them from 1.
using UnitId = std::uint8_t;
inline constexpr UnitId noUnit = 0xFF;

enum class Status : std::uint8_t { Static, Invigorated, Demoralized, Broken, Gone };
/// Its value is the number of further pulls that an attack from there may take (2.5).
enum class Aspect : std::uint8_t { Front, Flank, Rear };

struct Unit {
    UnitKind kind = UnitKind::Battalion;
    Seat owner = 0;
    Square square = noSquare;
    Facing facing = Facing::North;
    Status status = Status::Gone;
    std::uint8_t strength = 0;
    std::uint8_t coins = 0;
    Suit suit = Suit::Clubs; // Clubs too without a coin (2.3).
    UnitId lockedWith = noUnit;
    bool charged = false; // It began the close combat that it is locked in.
    // In this round:
    std::uint8_t moved = 0;
    bool attacked = false;
    bool fought = false;

    [[nodiscard]] bool unbroken() const { return status < Status::Broken; }
    [[nodiscard]] bool locked() const { return lockedWith != noUnit; }

    [[nodiscard]] Aspect aspectFrom(Square attacker) const {
        if (status == Status::Static)
            return Aspect::Flank;
        if (inFront(square, facing, attacker))
            return Aspect::Front;
        return -aheadBy(square, facing, attacker) > asideBy(square, facing, attacker) ? Aspect::Rear : Aspect::Flank;
    }

    void lose(int pips) {
        strength = static_cast<std::uint8_t>(pips < strength ? strength - pips : 0);
        if (strength == 0)
            status = Status::Gone;
    }

    /// 2.3, short of the flight.
    void takeMoraleHit() {
        if (coins > 1)
            --coins;
        else if (status == Status::Invigorated)
            status = Status::Demoralized;
        else
            status = isDomino(kind) ? Status::Broken : Status::Gone;
    }

    void standAsStatic() {
        status = Status::Static;
        coins = 0;
        suit = Suit::Clubs;
    }

    /// 4.1, in the order of the rule.
    void suffer(Blow blow) {
        if (blow.moraleHit)
            takeMoraleHit();
        if (blow.loss)
            lose(1);
        if (blow.rally && unbroken()) {
            coins = static_cast<std::uint8_t>(status == Status::Invigorated ? coins + 1 : 1);
            status = Status::Invigorated;
        }
    }

    bool operator==(const Unit&) const = default;
};

} // namespace orbat::battle

namespace orbat {

template <>
struct Spellings<battle::Status> {
    static constexpr auto words = spellings("static", "invigorated", "demoralized", "broken", "gone");
};

} // namespace orbat
