#pragma once

namespace orbat {

/// The rulings in which earlier versions of the rules differ from today's. A new game has none of them. A game that was
/// saved under such a version gets them when it is read, so that it replays to the same end.
struct OldRulings {
    bool valhallaSoaksDamage =
        false;                  // Hearts of Iron 8.6: a damaged unit that ignores damage is a valid target for it.
    bool lateCombatHqs = false; // Hearts of Iron 6.7: no HQ before the front slots are full.

    bool operator==(const OldRulings&) const = default;
};

} // namespace orbat
