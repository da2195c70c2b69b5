#pragma once

#include "core/games/hoi/army.h"
#include "core/games/hoi/card_facts.h"

namespace orbat::hoi {

enum class Role : std::uint8_t { Attacker, Defender };

/// Units whose condition and traits let them join a force (7.1, 7.4, 9.6).
inline Places fitToFight(const Army& army, Role role) {
    if (role == Role::Defender)
        return (army.in(Condition::Ready) | army.in(Condition::Pinned)) - army.neverDefending;
    return army.in(Condition::Ready)-army.attacked - army.neverAttacking;
}

/// Units of a type that a slot takes (7.2, 7.3, 9.2).
inline Places fitting(const Army& army, UnitClass wanted, Role role) {
    return army.of(wanted) | army.of(UnitClass::Support).onlyIf(wanted == UnitClass::Infantry) |
           army.with(Trait::AntiAir).onlyIf((wanted == UnitClass::Air) & (role == Role::Defender));
}

/// The same for one unit, which may be in the hand.
constexpr bool fitsSlot(TypeMask types, TraitMask traits, UnitClass wanted, Role role) {
    return (types & maskOf(wanted)) != 0 ||
           (wanted == UnitClass::Infantry && (types & maskOf(UnitType::Support)) != 0) ||
           (wanted == UnitClass::Air && role == Role::Defender && (traits & bitOf(Trait::AntiAir)) != 0);
}

/// Whether a unit that is only support needs its own infantry unit in such a slot (7.3).
constexpr bool callsForEscort(UnitClass wanted) {
    return (wanted != UnitClass::Support) & (wanted != UnitClass::Air);
}

constexpr bool needsEscort(TypeMask types, UnitClass wanted) {
    return types == maskOf(UnitType::Support) && callsForEscort(wanted);
}

/// What a unit in a slot adds to a force's spare escorts.
constexpr int escortsFrom(TypeMask types, UnitClass wanted) {
    return int{(types & maskOf(UnitType::Infantry)) != 0} - int{needsEscort(types, wanted)};
}

/// Infantry units less the support units that need one. A force must end with 0 or more.
inline int spareEscorts(const Army& army, const Force& force) {
    int spare = 0;
    for (const Slot& slot : force.slots)
        if (slot.filled())
            spare += escortsFrom(army[slot.unit].types, slot.wanted);
    return spare;
}

/// The slot of a member.
inline std::size_t slotOf(const Force& force, Place unit) {
    std::size_t slot = 0;
    while (force.slots[slot].unit != unit)
        ++slot;
    return slot;
}

/// Where units may stand to be committed with the front line (7.1, 9.3, 9.4, 11.2).
struct Reach {
    Places frontSlots;
    Places extraSlots;

    Reach(const Army& army, Places front, bool classic)
        : frontSlots(classic ? army.units : front | army.with(Trait::Artillery) | army.with(Trait::RapidReserves)),
          extraSlots(classic ? army.units : front) {}
};

/// The open slots of a force and who could fill each: it answers whether the force can still be made legal.
class Muster {
public:
    /// For a doctrine's side, before anyone is committed. `able` is usually `fitToFight`.
    Muster(const Army& army, Places able, Reach reach, const SlotFacts& slots, Role role);
    /// For a force that is being committed.
    Muster(const Army& army, Reach reach, const Force& force, Role role);

    [[nodiscard]] std::size_t slotCount() const { return m_count; }
    [[nodiscard]] std::size_t frontCount() const { return m_frontCount; }
    [[nodiscard]] bool isOpen(std::size_t slot) const { return ((m_open >> slot) & 1U) != 0; }
    [[nodiscard]] Places candidates(std::size_t slot) const { return m_candidates[slot] - m_taken; }
    /// Those that would need an escort in a slot.
    [[nodiscard]] Places needy(std::size_t slot) const { return m_support.onlyIf(((m_escorted >> slot) & 1U) != 0); }
    [[nodiscard]] Places taken() const { return m_taken; }
    [[nodiscard]] int spareEscorts() const { return m_spareEscorts; }
    [[nodiscard]] int escortsFrom(Place unit, std::size_t slot) const {
        return int{m_infantry.has(unit)} - int{needy(slot).has(unit)};
    }

    [[nodiscard]] bool completable() const;
    [[nodiscard]] bool completableWith(Place unit, std::size_t slot) const;
    void fill(Place unit, std::size_t slot) {
        m_spareEscorts += escortsFrom(unit, slot);
        m_taken.add(unit);
        m_open &= ~(1U << slot);
    }

private:
    void addSlot(const Army& army, Places able, UnitClass wanted, Role role);

    [[nodiscard]] bool solve(unsigned open, Places taken, int escorts) const;
    [[nodiscard]] bool isShort(unsigned open, Places taken) const;
    [[nodiscard]] bool search(unsigned open, Places taken, int escorts) const;

    std::array<Places, capacity::slots> m_candidates;
    std::size_t m_count = 0;
    std::size_t m_frontCount = 0;
    unsigned m_open = 0;     // One bit a slot,
    unsigned m_escorted = 0; // here for those that call for an escort.
    Places m_taken;
    Places m_infantry;
    Places m_support; // With no other type.
    int m_spareEscorts = 0;
};

} // namespace orbat::hoi
