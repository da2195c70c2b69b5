#pragma once

#include "core/games/hoi/bots/appraisal.h"
#include "core/games/hoi/rules/muster.h"

namespace orbat::hoi {

/// How far some units go towards a doctrine's front slots.
struct Filling {
    Places used;
    int missing = 0;
    ClassMask lacking = 0;
};

/// Who fits which slot: a light copy of an army to plan with. It takes a face-down unit for infantry.
class Roster {
public:
    Roster(const Army& army, Role role) {
        for (const UnitClass wanted : allOf<UnitClass>())
            m_fits[indexOf(wanted)] = fitting(army, wanted, role);
        const Places unknown = army.units - army.of(UnitClass::Any);
        for (const UnitClass wanted : {UnitClass::Infantry, UnitClass::Ground, UnitClass::Any})
            m_fits[indexOf(wanted)] |= unknown;
        m_infantry = army.of(UnitClass::Infantry) | unknown;
        m_support = army.of(UnitClass::Support) - m_infantry - army.of(UnitClass::Tank) - army.of(UnitClass::Air);
    }

    [[nodiscard]] Places fits(UnitClass wanted) const { return m_fits[indexOf(wanted)]; }
    /// Support with no other type.
    [[nodiscard]] Places support() const { return m_support; }

    void add(Place place, TypeMask types, ClassMask classes) {
        for (std::size_t wanted = 0; wanted < classCount; ++wanted)
            m_fits[wanted].set(place, ((classes >> wanted) & 1U) != 0);
        m_infantry.set(place, (types & maskOf(UnitType::Infantry)) != 0);
        m_support.set(place, types == maskOf(UnitType::Support));
    }

    /// Takes the first unit that fits each slot. That can miss a way to fill them, but never invents one.
    [[nodiscard]] Filling fill(const Demand& demand, Places pool) const {
        Filling filling;
        int escorts = 0;
        for (const UnitClass wanted : demand) {
            const Places free = (pool - filling.used) & fits(wanted);
            const Places needy = callsForEscort(wanted) ? free & m_support : Places();
            // An escort that is there is used first, and one that may be needed is brought.
            Places choice = escorts > 0 && needy.any() ? needy : free - needy;
            if (needy.any() && (choice & m_infantry).any())
                choice &= m_infantry;
            if (choice.empty()) {
                ++filling.missing;
                filling.lacking |= static_cast<ClassMask>(1U << indexOf(wanted));
                continue;
            }
            const Place unit = choice.first();
            filling.used.add(unit);
            escorts += int{m_infantry.has(unit)} - int{needy.has(unit)};
        }
        return filling;
    }

private:
    std::array<Places, classCount> m_fits;
    Places m_infantry;
    Places m_support;
};

} // namespace orbat::hoi
