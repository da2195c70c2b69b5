#pragma once

#include "core/games/hoi/bots/appraisal.h"

namespace orbat::hoi {

/// A quick forecast of a battle: each unit fires at its best range, and each token goes where its placer likes best.
class Skirmish {
public:
    struct Toll {
        int loss = 0;
        Places disabled; // No longer able to defend.
    };

    Skirmish(const Game& game, const Appraisal& appraisal) : m_game(game), m_appraisal(appraisal) {}

    /// Fights it out. The tolls are the attacker's and the defender's.
    std::array<Toll, 2> fight(const Army& attackers, Places attacking, const Army& defenders, Places defending);

private:
    struct Fighter {
        Piece piece;
        Hits hits;
        Place place;
        const CardAppraisal* appraisal;
    };
    struct Volley {
        const AttackFacts* attack;
        int piercing;
        bool inverse;
        bool unreliable;
    };
    struct Party {
        FixedVector<Fighter, capacity::slots> fighters;
        FixedVector<Volley, capacity::slots * capacity::attacks> volleys;
        Fighter* cover = nullptr;
        Places faceDown;
        Toll toll;
    };

    unsigned enrol(Party& party, const Army& army, Places members) const;
    void fire(Party& party, Range range) const;
    void land(const Volley& volley, Party& party, Range range) const;

    const Game& m_game;
    const Appraisal& m_appraisal;
};

/// What it costs a unit's owner if it goes from its condition to `result` in `range` of a battle.
inline int lossFrom(const Weights& weights, const CardAppraisal& unit, Condition condition, Condition result,
                    Range range) {
    const bool silenced = condition == Condition::Ready && result != Condition::Ready && unit.lastRange > range;
    return unit.loss[indexOf(result)] - unit.loss[indexOf(condition)] +
           (silenced ? share(unit.punch, weights.deniedFireShare) : 0);
}

} // namespace orbat::hoi
