#pragma once

#include "core/games/hoi/rules/reckoner.h"

namespace orbat::hoi {

/// A ready piece with the numbers on its card.
inline Piece printedPiece(const Game& game, CardId card) {
    const CardFacts& facts = game.facts(card);
    return {.card = card, .types = facts.types, .armor = facts.armor, .traits = facts.traits};
}

/// The same with the lasting effects that reach it at `place`, or in the hand at `noPlace`.
Piece assessed(const Game& game, const State& state, Seat seat, CardId card, Place place);

/// The strength of an in-play effect that comes from one card on the field.
int shareOf(const Game& game, const State& state, const EffectFacts& effect, Seat seat, Place place);

/// Visits each lasting effect that is `wanted` and reaches a unit, with its strength. The unit may be in the hand.
template <class Test, class Visitor>
void forEachEffectOn(const Game& game, const State& state, Seat seat, const Piece& piece, Place place, Test wanted,
                     Visitor visit) {
    const Player& player = state.players[seat];
    const auto reaches = [&](const FilterFacts& filter) {
        return isLike(filter, piece, player.army.faceDown.has(place)) &&
               ((filter.line == Line::Any && filter.stance == Stance::Any) ||
                standingAs(game, state.battle, player.army, seat, filter).has(place));
    };
    for (const Seat owner : {seat, opponentOf(seat)}) {
        for (const Modifier modifier : state.players[owner].assets.modifiers) {
            const EffectFacts& effect = game.effect(modifier.effect);
            if (!wanted(effect) || effect.reaches(owner) != seat || !reaches(effect.cards.filter))
                continue;
            const bool spares = effect.cards.filter.others && owner == seat && place != noPlace;
            if (const int strength = modifier.strength - (spares ? shareOf(game, state, effect, seat, place) : 0);
                strength > 0)
                visit(effect, strength);
        }
    }
    if (!game.tables().reachesSingleUnits)
        return;
    for (const Mark& mark : player.marks)
        if (place != noPlace && mark.strength[place] > 0 && !mark.coming && wanted(game.effect(mark.effect)))
            visit(game.effect(mark.effect), mark.strength[place]);
    for (const EffectId id : game.facts(piece.card).personal) {
        const EffectFacts& effect = game.effect(id);
        if (!wanted(effect) || !reaches(effect.cards.filter))
            continue;
        const Occasion occasion =
            Occasion::of({piece.card, seat, place, place == noPlace ? noSerial : player.army.serials[place]});
        if (const int strength = Reckoner(game, state, occasion).strengthOf(effect); strength > 0)
            visit(effect, strength);
    }
}

/// The piercing of a token against one unit, with what depends on who fires at whom.
int piercingAgainst(const Game& game, const State& state, const Shot& shot, Place target);

/// The first pending ability's present instruction, and its effect.
inline const Instruction& instructionNow(const Game& game, const State& state) {
    return game.tables().instructions[state.resolution.next];
}
inline const EffectFacts& effectNow(const Game& game, const State& state) {
    return game.effect(instructionNow(game, state).effect);
}

/// Works out `State::aim`, in the steps PlaceToken and Pick.
Aim aimNow(const Game& game, const State& state);
Aim aimOfShot(const Game& game, const State& state);

/// The card whose ability `Verb::Use` or `Verb::UseCard` names. It must be in play.
inline Ref userOf(const State& state, Seat seat, Action action) {
    if (action.verb == Verb::Use)
        return refTo(state, seat, action.subject);
    return {action.subject, seat, noPlace, state.players[seat].assets.inPlay.copyOf(action.subject).serial};
}

} // namespace orbat::hoi
