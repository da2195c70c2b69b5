#pragma once

#include "core/games/hoi/game.h"

namespace orbat::hoi {

/// A ready piece with the numbers on its card.
inline Piece printedPiece(const Game& game, CardId card) {
    const CardFacts& facts = game.facts(card);
    return {card, Condition::Ready, facts.types, facts.armor, 0, facts.traits};
}

/// The same with the lasting effects that reach it at `place`, or in the hand at `noPlace`.
Piece assessed(const Game& game, const State& state, Seat seat, CardId card, Place place);

/// The units that an effect's `line` names (11.2).
Places onLine(const Game& game, const Army& army, const Force& force, Line line);

/// The units that an effect would change. `army` and `force` are those of the side that it reaches.
Places eligibleFor(const Game& game, const EffectFacts& effect, const Army& army, const Force& force);

inline Places eligibleFor(const Game& game, const State& state, const EffectFacts& effect, Seat owner) {
    const Seat seat = effect.reaches(owner);
    return eligibleFor(game, effect, state.players[seat].army, state.battle.forces[seat]);
}

/// Works out `State::aim`, in the steps PlaceToken and Pick.
Aim aimNow(const Game& game, const State& state);

} // namespace orbat::hoi
