#include "core/decks/slot_filling.h"

#include "core/cards/traits.h"

#include <algorithm>
#include <limits>
#include <map>

namespace orbat {
namespace {

constexpr std::size_t mostSlotsWeighed = 12; // More than a card may have.
constexpr int unreachableFilling = std::numeric_limits<int>::min();

/// All that matters about a unit here.
struct Filler {
    TypeMask types = 0;
    bool antiAir = false;

    auto operator<=>(const Filler&) const = default;
};

/// What the unit does, in this slot, to the number of infantry free to escort support (7.3); none if it does not fit.
std::optional<int> escortsGained(Filler unit, UnitClass slot) {
    const bool support = (unit.types & maskOf(UnitType::Support)) != 0;
    const bool asAntiAir = slot == UnitClass::Air && unit.antiAir;
    if ((unit.types & maskOf(slot)) == 0 && !asAntiAir && !(slot == UnitClass::Infantry && support))
        return std::nullopt;
    if ((unit.types & maskOf(UnitType::Infantry)) != 0)
        return 1;
    return unit.types == maskOf(UnitType::Support) && slot != UnitClass::Support && !asAntiAir ? -1 : 0;
}

/// `best[filled]` is the most spare escorts with exactly that set of slots filled. Lets one more unit take a slot.
void offerUnit(std::vector<int>& best, Filler unit, std::span<const UnitClass> slots) {
    for (std::size_t filled = best.size(); filled-- > 0;) {
        if (best[filled] == unreachableFilling)
            continue;
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            const std::size_t next = filled | std::size_t{1} << slot;
            if (const std::optional<int> gain = escortsGained(unit, slots[slot]); gain && next != filled)
                best[next] = std::max(best[next], best[filled] + *gain);
        }
    }
}

} // namespace

bool canFillDoctrine(const Card& doctrine, std::span<const KnownCard> cards) {
    const bool defending = doctrine.isDefenceDoctrine();
    const Slots& side = defending ? doctrine.defender : doctrine.attacker;
    // Extra slots need not be filled, but an escort may stand in one.
    std::vector<UnitClass> slots = side.front;
    slots.insert(slots.end(), side.extra.begin(), side.extra.end());
    if (slots.size() > mostSlotsWeighed)
        return false;

    std::map<Filler, int> units;
    for (const auto& [entry, card] : cards) {
        if (card->kind == Kind::Unit && !card->hasTrait(Trait::FieldFactory) &&
            (defending || !card->hasTrait(Trait::Obstacle)))
            units[{card->typeMask(), defending && card->hasTrait(Trait::AntiAir)}] += entry->count;
    }
    std::vector<int> best(std::size_t{1} << slots.size(), unreachableFilling);
    best.front() = 0;
    for (const auto& [unit, copies] : units) {
        for (int copy = 0; copy < std::min(copies, static_cast<int>(slots.size())); ++copy)
            offerUnit(best, unit, slots);
    }
    const std::size_t front = (std::size_t{1} << side.front.size()) - 1;
    for (std::size_t filled = front; filled < best.size(); filled += front + 1) {
        if (best[filled] >= 0)
            return true;
    }
    return false;
}

} // namespace orbat
