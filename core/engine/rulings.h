#pragma once

namespace orbat {

/// The rulings in which earlier versions of the rules differ from today's. A new game has none of them. A game that was
/// saved under such a version gets them when it is read, so that it replays to the same end.
struct OldRulings {
    /// Hearts of Iron 8.6: a damaged unit that ignores damage is a valid target for it.
    bool valhallaSoaksDamage = false;
    /// Hearts of Iron 6.7: no HQ before the front slots are full.
    bool lateCombatHqs = false;
    /// Hearts of Iron 12.5: an option can be chosen without the means to pay for it.
    bool unpaidOptions = false;
    /// Blitzkrieg! 4.3: the higher score wins, even if the Allies reached the goal first.
    bool higherScoreAlwaysWins = false;
    /// Battle 2.3: a unit that runs pays nothing for terrain, and avoids only its attacker.
    bool heedlessFlight = false;
    /// Battle 4.1: a pull of a unit's own strength can break or destroy it.
    bool noLastStand = false;

    bool operator==(const OldRulings&) const = default;
};

} // namespace orbat
