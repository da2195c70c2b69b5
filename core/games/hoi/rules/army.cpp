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
    shielded.set(place, present && piece.bans != 0);
    static constexpr auto classesOfTypes = [] {
        std::array<std::uint8_t, maskOf(UnitClass::Any) + 1> classes{};
        for (std::size_t types = 0; types < classes.size(); ++types)
            for (const UnitClass wanted : allOf<UnitClass>())
                classes[types] |= static_cast<std::uint8_t>(unsigned{(types & maskOf(wanted)) != 0} << indexOf(wanted));
        return classes;
    }();
    for (unsigned left = classesOfTypes[piece.types & maskOf(UnitClass::Any)]; left != 0; left &= left - 1U)
        m_byClass[static_cast<std::size_t>(std::countr_zero(left))].set(place, present);
    for (TraitMask left = piece.traits & ((1U << traitCount) - 1U); left != 0; left &= left - 1U)
        m_byTrait[static_cast<std::size_t>(std::countr_zero(left))].set(place, present);
}

} // namespace orbat::hoi
