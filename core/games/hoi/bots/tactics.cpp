#include "core/games/hoi/bots/skirmish.h"
#include "core/games/hoi/bots/staff.h"
#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {

/// What a unit's attacks at a range would do to the enemy force, on average over where they may land.
int Staff::volleyPoints(Place unit, Range range) const {
    const Piece& firer = m_army[unit];
    const Places enemies = force(m_foe).members - m_enemy.in(Condition::Killed);
    int points = 0;
    for (const AttackFacts& attack : m_game.facts(firer.card).attacks) {
        if (attack.range != range)
            continue;
        if (!isHarmful(attack.token)) {
            const bool helps = attack.token == Token::Cover && firer.armor > 2 && force(m_seat).members.size() > 1;
            points += helps ? 2 * m_weights.armorPoint : 0;
            continue;
        }
        int sum = 0;
        int most = 0;
        int targets = 0;
        for (const Place place : enemies&(m_enemy.ofTypes(attack.targets) | m_enemy.faceDown)) {
            Piece target = m_enemy[place];
            // One that is firing now will be pinned anyway.
            target.condition = std::max(target.condition, static_cast<Condition>(force(m_foe).acting.has(place)));
            const Condition result =
                impactOf(attack.token, piercingOf(attack, firer), target, {}, m_game.classic()).result;
            const int loss = lossFrom(appraise(target.card), target.condition, result, range);
            sum += loss;
            most = std::max(most, loss);
            targets += int{std::max(result, faceValue(attack.token)) > target.condition};
        }
        if (targets > 0)
            points += attack.count * (attack.inverse || m_army.faceDown.has(unit) ? most : sum / targets);
    }
    return firer.has(Trait::Unreliable) ? points / 2 : points;
}

void Staff::fire() {
    const Range range = m_view.battle().range;

    for (const Place unit : canStillAct(m_game, m_army, force(m_seat), range)) {
        const Piece& piece = m_army[unit];
        const CardFacts& facts = m_game.facts(piece.card);

        const CardAppraisal& card = appraise(piece.card);
        int bar = piece.has(Trait::Untrained) ? card.loss[indexOf(Condition::Damaged)] / 2
                                              : (piece.has(Trait::FreeSupply) ? 0 : m_weights.actingLoss);
        for (const Range later : {Range::Battle, Range::Close})
            if (later > range && facts.actsAt(later))
                bar = std::max(bar, share(volleyPoints(unit, later), m_weights.patienceShare));
        if (volleyPoints(unit, range) > bar)
            decide(Action::fire(unit));
    }
    decide(Action::done());
}

/// The newcomer takes the tokens of this range, and may still fire at a later one.
void Staff::swap() {
    const Battle& battle = m_view.battle();
    const auto prospects = [&](const Piece& piece) {
        const CardAppraisal& card = appraise(piece.card);
        int worst = 0;
        for (const Shot& shot : battle.shots) {
            if (shot.firer == m_foe && (shot.targets & piece.types) != 0) {
                const Condition result =
                    afterLanding(landsAs(shot.token, shot.piercing, piece, m_game.classic()), piece);
                worst = std::max(worst, card.loss[indexOf(result)] - card.loss[indexOf(piece.condition)]);
            }
        }
        const bool fires = piece.condition == Condition::Ready && card.lastRange > battle.range;
        return (fires ? card.punch / (worst > 0 ? 2 : 1) : 0) - worst;
    };
    Best<Action> best{prospects(m_army[battle.swapper]) + m_weights.extraUnit, Action::done()};
    const auto weigh = [&](Action action, const Piece& piece) {
        if (const int points = prospects(piece); points > best.points && m_view.allows(action))
            best.consider(action, points);
    };
    for (const Place unit : fitToFight(m_army, role()) - force(m_seat).members)
        weigh(Action::swap(unit), m_army[unit]);
    if (m_army[battle.swapper].swapsWithHand) {
        // The newcomer is deployed free, and the one who leaves must be paid for again.
        const int leaving = appraise(m_army[battle.swapper].card).worth;
        for (const CardId card : m_view.hand())
            if (const Action action = Action::swapFromHand(card); m_view.allows(action))
                best.consider(action, prospects(printedPiece(m_game, card)) + appraise(card).worth - leaving);
    }
    decide(best.option);
}

void Staff::placeToken() {
    const Battle& battle = m_view.battle();
    const Shot& shot = battle.shot();
    const bool own = shot.firer != m_seat;
    const Army& army = own ? m_army : m_enemy;
    const Places targets = m_view.targets().units;
    if (targets == targets.lowest())
        return decide(Action::target(targets.first()));
    int spares = 0;
    for (const CardId card : m_view.hand())
        spares += int{appraise(card).types != 0};
    const int scarcity = own ? m_weights.irreplaceable * std::max(0, 3 - spares) : 0;
    const Ranking ranking(targets, [&](Place unit) {
        const Piece& piece = army[unit];
        const Condition result = impactOf(shot.token, shot.piercing, piece, {}, m_game.classic()).result;
        const int loss = lossFrom(appraise(piece.card), piece.condition, result, battle.range) +
                         4 * int{army.faceDown.has(unit)} + scarcity * int{result == Condition::Killed};
        return own ? -loss : loss;
    });
    decide(Action::target(ranking.bestOf(targets)));
}

} // namespace orbat::hoi
