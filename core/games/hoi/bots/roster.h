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
    Roster(const Army& army, Role role) : m_fits(army.byClass()) {
        const Places unknown = army.units - army.of(UnitClass::Any);
        m_infantry = army.of(UnitClass::Infantry) | unknown;
        m_support = army.of(UnitClass::Support) - m_infantry - army.of(UnitClass::Tank) - army.of(UnitClass::Air);
        m_fits[indexOf(UnitClass::Infantry)] = fitting(army, UnitClass::Infantry, role) | unknown;
        m_fits[indexOf(UnitClass::Air)] = fitting(army, UnitClass::Air, role);
        m_fits[indexOf(UnitClass::Ground)] |= unknown;
        m_fits[indexOf(UnitClass::Any)] |= unknown;
    }

    [[nodiscard]] Places fits(UnitClass wanted) const { return m_fits[indexOf(wanted)]; }
    /// Whether `fill` could overlook a way to use these units.
    [[nodiscard]] bool intricate(Places units) const {
        const Places tanks = fits(UnitClass::Tank);
        const Places air = fits(UnitClass::Air);
        return (units &
                (m_support | (tanks & fits(UnitClass::Infantry)) | (air & fits(UnitClass::Ground)) |
                 (fits(UnitClass::Bomber) & fits(UnitClass::Fighter)) | (m_infantry & fits(UnitClass::Support))))
            .any();
    }

    void add(Place place, TypeMask types, ClassMask classes) {
        for (std::size_t wanted = 0; wanted < classCount; ++wanted)
            m_fits[wanted].set(place, ((classes >> wanted) & 1U) != 0);
        m_infantry.set(place, (types & maskOf(UnitType::Infantry)) != 0);
        m_support.set(place, types == maskOf(UnitType::Support));
    }

    /// Fills slot after slot and never goes back, so it can miss a way to fill them, but never invents one.
    /// `pick` takes one from a set that is not empty.
    template <class Pick>
    [[nodiscard]] Filling fill(const Demand& demand, Places pool, Pick pick) const {
        return fillBy(demand, pool, [&](Places choice) { return choice.any() ? Places::only(pick(choice)) : choice; });
    }
    [[nodiscard]] Filling fill(const Demand& demand, Places pool) const {
        return fillBy(demand, pool, [](Places choice) { return choice.lowest(); });
    }
    [[nodiscard]] bool fills(const Demand& demand, Places pool) const { return fill(demand, pool).missing == 0; }

private:
    template <class Narrow>
    [[nodiscard]] Filling fillBy(const Demand& demand, Places pool, Narrow narrow) const {
        Filling filling;
        const bool escorting = (pool & m_support).any();
        int escorts = 0;
        for (const UnitClass wanted : demand.slots) {
            Places choice = (pool - filling.used) & fits(wanted);
            Places needy;
            if (escorting) {
                // An escort that is there is used first, and one that may be needed is brought.
                needy = choice & m_support.onlyIf(callsForEscort(wanted));
                const Places liked = (escorts > 0 ? needy : choice & m_infantry).onlyIf(needy.any());
                choice = liked | (choice - needy).onlyIf(liked.empty());
            }
            const Places unit = narrow(choice);
            filling.used |= unit;
            filling.missing += int{unit.empty()};
            filling.lacking |= static_cast<ClassMask>(unsigned{unit.empty()} << indexOf(wanted));
            escorts += int{(unit & m_infantry).any()} - int{(unit & needy).any()};
        }
        return filling;
    }

    std::array<Places, classCount> m_fits;
    Places m_infantry;
    Places m_support; // With no other type.
};

} // namespace orbat::hoi
