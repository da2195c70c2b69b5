#include "core/games/hoi/bots/skirmish.h"

#include "core/games/hoi/rules/tokens.h"

#include <limits>

namespace orbat::hoi {

std::array<Skirmish::Toll, 2> Skirmish::fight(const Army& attackers, Places attacking, const Army& defenders,
                                              Places defending) {
    std::array<Party, 2> parties;
    const unsigned ranges = enrol(parties[0], attackers, attacking) | enrol(parties[1], defenders, defending);
    parties[1].faceDown = defenders.faceDown;
    for (unsigned left = ranges; left != 0; left &= left - 1U) {
        const auto range = static_cast<Range>(std::countr_zero(left));
        fire(parties[0], range);
        fire(parties[1], range);
        for (std::size_t side = 0; side < 2; ++side)
            for (const Volley& volley : parties[side].volleys)
                for (int token = 0; token < volley.attack->count; ++token)
                    land(volley, parties[1 - side], range);
    }
    return {parties[0].toll, parties[1].toll};
}

/// Returns the ranges at which they will fire, one bit each.
unsigned Skirmish::enrol(Party& party, const Army& army, Places members) const {
    unsigned ranges = 0;
    for (const Place place : members) {
        party.fighters.push_back({army[place], {}, place, &m_appraisal.cards[army[place].card]});
        Fighter& fighter = party.fighters.back();
        if (fighter.piece.card == noCard)
            fighter.piece.types = m_appraisal.guess.types;
        ranges |= unsigned{fighter.piece.condition == Condition::Ready} << indexOf(fighter.appraisal->bestRange);
    }
    return ranges;
}

void Skirmish::fire(Party& party, Range range) const {
    party.volleys.clear();
    party.cover = nullptr;
    for (Fighter& fighter : party.fighters) {
        Piece& piece = fighter.piece;
        fighter.hits = {};
        if (piece.condition != Condition::Ready || fighter.appraisal->bestRange != range)
            continue;
        for (const AttackFacts& attack :
             (piece.card == noCard ? m_appraisal.guess : m_game.facts(piece.card)).attacks) {
            if (attack.range != range)
                continue;
            if (isHarmful(attack.token))
                party.volleys.push_back({&attack, piercingOf(attack, piece),
                                         attack.inverse || party.faceDown.has(fighter.place),
                                         piece.has(Trait::Unreliable)});
            else if (attack.token == Token::Cover)
                party.cover = &fighter;
        }
        piece.condition = piece.has(Trait::Untrained) ? Condition::Damaged : Condition::Pinned;
        party.toll.loss += fighter.appraisal->loss[indexOf(piece.condition)];
        party.toll.disabled.set(fighter.place, piece.condition == Condition::Damaged);
    }
}

void Skirmish::land(const Volley& volley, Party& party, Range range) const {
    const AttackFacts& attack = *volley.attack;
    const bool covered = party.cover && (party.cover->piece.types & attack.targets) != 0;
    Fighter* chosen = nullptr;
    Condition landing = Condition::Ready;
    int best = std::numeric_limits<int>::max();
    for (Fighter& fighter : party.fighters) {
        const Piece& piece = fighter.piece;
        if (covered ? &fighter != party.cover : (piece.types & attack.targets) == 0)
            continue;
        const Condition landed = landsAs(attack.token, volley.piercing, piece, m_game.classic());
        const Condition result = afterLanding(landed, piece);
        const bool valid = covered || isValidTarget(attack.token, landed, piece.condition, fighter.hits);
        const int loss = lossFrom(m_appraisal.weights, *fighter.appraisal, piece.condition, result, range);
        constexpr int lastResort = 1 << 20;
        const int rank = (volley.inverse ? -loss : loss) + (valid ? 0 : lastResort);
        if ((valid || result > piece.condition) && rank < best) {
            best = rank;
            chosen = &fighter;
            landing = landed;
        }
    }
    if (!chosen)
        return;
    const Condition result = afterLanding(landing, chosen->piece);
    const int loss =
        chosen->appraisal->loss[indexOf(result)] - chosen->appraisal->loss[indexOf(chosen->piece.condition)];
    party.toll.loss += volley.unreliable ? loss / 2 : loss;
    party.toll.disabled.set(chosen->place, result >= Condition::Suppressed);
    chosen->piece.condition = result;
    chosen->hits = withHit(chosen->hits, landing, false);
}

} // namespace orbat::hoi
