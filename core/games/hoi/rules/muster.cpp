#include "core/games/hoi/rules/muster.h"

namespace orbat::hoi {
namespace {

Places onlySupport(const Army& army) {
    return army.of(UnitClass::Support) - army.of(UnitClass::Infantry) - army.of(UnitClass::Tank) -
           army.of(UnitClass::Air);
}

std::size_t firstSlot(unsigned slots) {
    return static_cast<std::size_t>(std::countr_zero(slots));
}

} // namespace

Muster::Muster(const Army& army, Places able, Reach reach, const SlotFacts& slots, Role role)
    : m_frontCount(slots.frontCount), m_open((1U << slots.wanted.size()) - 1U),
      m_infantry(army.of(UnitClass::Infantry)), m_support(onlySupport(army)) {
    for (const UnitClass wanted : slots.wanted)
        addSlot(army, able & (m_count < m_frontCount ? reach.frontSlots : reach.extraSlots), wanted, role);
}

Muster::Muster(const Army& army, Reach reach, const Force& force, Role role)
    : m_taken(force.members), m_infantry(army.of(UnitClass::Infantry)), m_support(onlySupport(army)),
      m_spareEscorts(hoi::spareEscorts(army, force)) {
    const Places able = fitToFight(army, role);
    for (const Slot& slot : force.slots) {
        m_frontCount += std::size_t{slot.front};
        m_open |= unsigned{!slot.filled()} << m_count;
        addSlot(army, able & (slot.front ? reach.frontSlots : reach.extraSlots), slot.wanted, role);
    }
}

void Muster::addSlot(const Army& army, Places able, UnitClass wanted, Role role) {
    m_escorted |= unsigned{callsForEscort(wanted)} << m_count;
    m_candidates[m_count++] = able & fitting(army, wanted, role);
}

bool Muster::completable() const {
    return solve(m_open, m_taken, m_spareEscorts);
}

bool Muster::completableWith(Place unit, std::size_t slot) const {
    return solve(m_open & ~(1U << slot), m_taken | Places::only(unit), m_spareEscorts + escortsFrom(unit, slot));
}

/// Nearly every force is settled by taking the first unit that fits, or by counting.
bool Muster::solve(unsigned open, Places taken, int escorts) const {
    Places used = taken;
    int spare = escorts;
    unsigned left = open & ((1U << m_frontCount) - 1U);
    for (; left != 0; left &= left - 1U) {
        const std::size_t slot = firstSlot(left);
        const Places free = m_candidates[slot] - used;
        if (free.empty())
            break;
        const Places plain = free - needy(slot);
        const Place unit = (plain.any() ? plain : free).first();
        spare += escortsFrom(unit, slot);
        used.add(unit);
    }
    if (left == 0 && spare >= 0)
        return true;
    return !isShort(open, taken) && search(open, taken, escorts);
}

/// Whether some front slots have fewer units between them than they need.
bool Muster::isShort(unsigned open, Places taken) const {
    const unsigned front = open & ((1U << m_frontCount) - 1U);
    Places everyone;
    int slots = 0;
    for (unsigned left = front; left != 0; left &= left - 1U) {
        const Places pool = m_candidates[firstSlot(left)] - taken;
        int sharing = 0;
        for (unsigned other = front; other != 0; other &= other - 1U)
            sharing += int{(m_candidates[firstSlot(other)] - taken - pool).empty()};
        if (pool.size() < sharing)
            return true;
        everyone |= pool;
        ++slots;
    }
    return everyone.size() < slots;
}

bool Muster::search(unsigned open, Places taken, int escorts) const {
    if (escorts + (m_infantry - taken).size() < 0)
        return false;
    if (open == 0)
        return escorts >= 0;
    const std::size_t slot = firstSlot(open);
    const unsigned rest = open & (open - 1U);
    const bool extra = slot >= m_frontCount;
    if (extra && (escorts >= 0 || search(rest, taken, escorts)))
        return true;
    // An extra slot only helps by bringing an escort.
    for (Places untried = (m_candidates[slot] - taken) & (extra ? m_infantry : Places::all()); untried.any();) {
        const Place unit = untried.first();
        if (search(rest, taken | Places::only(unit), escorts + escortsFrom(unit, slot)))
            return true;
        // Units that fit the same slots would fail in the same way.
        Places alike = untried;
        const auto keepAlike = [&](Places set) { alike = set.has(unit) ? alike & set : alike - set; };
        keepAlike(m_infantry);
        keepAlike(m_support);
        for (unsigned left = rest; left != 0; left &= left - 1U)
            keepAlike(m_candidates[firstSlot(left)]);
        untried -= alike;
    }
    return false;
}

} // namespace orbat::hoi
