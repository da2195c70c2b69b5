#pragma once

#include "core/games/battle/game.h"

#include <array>

namespace orbat::battle {

/// The chances of what an attack does to one unit.
struct Toll {
    std::array<double, 13> losses{}; // By the strength lost.
    double moraleHit = 0;
    double rally = 0;
    double out = 0; // It breaks or is gone.

    [[nodiscard]] double meanLoss() const;
};

struct AttackOdds {
    Aspect aspect = Aspect::Front;
    bool givesWay = false; // 4.4: there is no fight.
    Toll attacker{};
    Toll target{};
};

/// The exact odds of a shot, or of a charge's first round, over the cards that the viewer has not seen, a reshuffle
/// included. Every failed pull that may be taken again is. `attack` must be a legal `Fire` or `Charge`.
AttackOdds attackOdds(const Game& game, const View& view, Action attack);

/// The same for the rest of a round of close combat in `Phase::Repull`, after pulling again or accepting the card.
AttackOdds fightOdds(const Game& game, const View& view, bool pullAgain);

} // namespace orbat::battle
