#include "core/games/hoi/army.h"

namespace orbat::hoi {

void Army::put(Place place, const Piece& piece, bool isUnit, Serial serial) {
    serials[place] = serial;
    m_pieces[place] = piece;
    occupied.add(place);
    units.set(place, isUnit);
    index(place, true);
}

void Army::remove(Place place) {
    index(place, false);
    for (Places* set : {&occupied, &units, &front, &faceDown, &attacked, &borrowed})
        set->remove(place);
    m_pieces[place] = {};
    serials[place] = noSerial;
}

void Army::replace(Place place, const Piece& piece) {
    index(place, false);
    m_pieces[place] = piece;
    index(place, true);
}

void Army::conceal() {
    for (const Place place : faceDown)
        replace(place, {.condition = m_pieces[place].condition, .armor = 1, .traits = bitOf(Trait::Hidden)});
}

void Army::index(Place place, bool present) {
    if (!units.has(place))
        return;
    const Piece& piece = m_pieces[place];
    m_byCondition[indexOf(piece.condition)].set(place, present);
    neverAttacking.set(place, present && (piece.has(Trait::Obstacle) || piece.isBanned(Ban::Attacking)));
    neverDefending.set(place, present && piece.isBanned(Ban::Defending));
    for (const UnitClass wanted : allOf<UnitClass>())
        m_byClass[indexOf(wanted)].set(place, present && (piece.types & maskOf(wanted)) != 0);
    for (TraitMask left = piece.traits & ((1U << traitCount) - 1U); left != 0; left &= left - 1U)
        m_byTrait[static_cast<std::size_t>(std::countr_zero(left))].set(place, present);
}

} // namespace orbat::hoi
