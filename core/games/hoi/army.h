#pragma once

#include "core/games/hoi/copies.h"

#include <array>

namespace orbat::hoi {

/// A card on a line, with lasting effects counted in.
struct Piece {
    CardId card = noCard;
    Condition condition = Condition::Ready;
    TypeMask types = 0; // None for a Field Factory or an HQ.
    std::int8_t armor = 0;
    std::int8_t piercingBonus = 0;
    bool swapsWithHand = false; // 8.9
    std::uint16_t bans = 0;     // One bit for each `Ban`.
    TraitMask traits = 0;

    [[nodiscard]] constexpr bool has(Trait trait) const { return (traits & bitOf(trait)) != 0; }
    [[nodiscard]] constexpr bool isBanned(Ban ban) const { return (bans & bitOf(ban)) != 0; }
    bool operator==(const Piece&) const = default;
};

/// One player's field. The sets by type, trait and condition are indexes that the methods keep in step.
class Army {
public:
    Places occupied;
    Places units; // All but Field Factories and HQs.
    Places front;
    Places faceDown;       // 9.10
    Places attacked;       // This round (7.1).
    Places borrowed;       // Reserves from the hand, on neither line (11.3).
    Places neverAttacking; // By a ban, or as an Obstacle (9.6).
    Places neverDefending;
    Places shielded; // Under any ban, which may be one on harming it.

    std::array<Serial, capacity::places> serials{};

    const Piece& operator[](Place place) const { return m_pieces[place]; }
    [[nodiscard]] Copy copyAt(Place place) const { return {m_pieces[place].card, serials[place]}; }
    [[nodiscard]] Places reserve() const { return occupied - front - borrowed; }
    [[nodiscard]] Places row(Row row) const { return row == Row::Front ? front : reserve(); }
    [[nodiscard]] Places in(Condition condition) const { return m_byCondition[indexOf(condition)]; }
    [[nodiscard]] Places with(Trait trait) const { return m_byTrait[indexOf(trait)]; }
    [[nodiscard]] Places of(UnitClass wanted) const { return m_byClass[indexOf(wanted)]; }
    [[nodiscard]] const auto& byClass() const { return m_byClass; }
    [[nodiscard]] Places ofTypes(TypeMask types) const {
        if (types == maskOf(UnitClass::Any))
            return units;
        Places found;
        for (unsigned left = types; left != 0; left &= left - 1U)
            found |= m_byClass[static_cast<std::size_t>(std::countr_zero(left))];
        return found;
    }

    /// Takes a free place. The caller sets its line.
    void put(Place place, const Piece& piece, bool isUnit, Serial serial);
    void remove(Place place);
    /// Changes what a piece is, not where it stands.
    void replace(Place place, const Piece& piece);
    void setCondition(Place unit, Condition condition) {
        m_byCondition[indexOf(m_pieces[unit].condition)].remove(unit);
        m_byCondition[indexOf(condition)].add(unit);
        m_pieces[unit].condition = condition;
    }
    /// Blanks what the opponent cannot know of face-down units.
    void conceal();

    bool operator==(const Army&) const = default;

private:
    void index(Place place, bool present);

    std::array<Places, Spellings<Condition>::words.size()> m_byCondition{};
    std::array<Places, Spellings<UnitClass>::words.size()> m_byClass{};
    std::array<Places, traitCount> m_byTrait{};
    std::array<Piece, capacity::places> m_pieces{};
};

} // namespace orbat::hoi
