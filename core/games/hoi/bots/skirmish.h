#pragma once

#include "core/games/hoi/bots/appraisal.h"

namespace orbat::hoi {

/// A quick forecast of a battle: each unit fires at its best range, and each token goes where its placer likes best.
/// Returns the attacker's loss and the defender's.
std::array<int, 2> skirmish(const Appraisal& appraisal, const Army& attackers, Places attacking, const Army& defenders,
                            Places defending);

/// What it costs a unit's owner if it goes from its condition to `result` in `range` of a battle.
inline int lossFrom(const CardAppraisal& unit, Condition condition, Condition result, Range range) {
    const bool silenced = (condition == Condition::Ready) & (result != Condition::Ready) & (unit.lastRange > range);
    return unit.loss[indexOf(result)] - unit.loss[indexOf(condition)] + int{silenced} * unit.silencing;
}

} // namespace orbat::hoi
