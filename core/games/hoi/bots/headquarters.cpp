#include "core/games/hoi/bots/ability_worth.h"
#include "core/games/hoi/bots/staff.h"

namespace orbat::hoi {

/// Plays the best HQ or ability of the moment, if one is worth its price. It leaves enough to pay for `nextAttack`.
bool Staff::playHq(Phase phase, CardId nextAttack) {
    Best<Action> best{.points = 0};
    for (const CardId card : m_view.hand()) {
        const CardFacts& facts = m_game.facts(card);
        if (!((facts.kind == Kind::Hq) & facts.playableIn(phase)))
            continue;
        const Stock price = priceOf(card);
        if (!covers(m_assets.available, price) ||
            !covers(afterPaying(m_assets.available, price), priceToUse(nextAttack)))
            continue;
        // What is unspent by the battle phase is lost anyway.
        const int cost = outlay(price) * m_weights.hqPrice / (phase >= Phase::Battle ? 2 : 1);
        const int room = facts.takesPlace ? m_weights.placeCost * m_army.occupied.size() : 0;
        const bool fightComing = nextAttack != noCard && expectsDefence(nextAttack);
        if (const int points = hqPoints(card, fightComing) - cost - room;
            points > best.points && m_view.allows(Action::play(card)))
            best.consider(Action::play(card), points);
    }
    if ((m_game.tables().triggers & bitOf(Trigger::Used)) != 0)
        weighUses(best, phase, nextAttack);
    if (best.found)
        decide(best.option);
    return best.found;
}

void Staff::weighUses(Best<Action>& best, Phase phase, CardId nextAttack) const {
    const auto weigh = [&](Verb verb, std::uint8_t subject, Ref card) {
        const CardFacts& facts = m_game.facts(card.card);
        for (std::size_t index = 0; facts.reactsTo(Trigger::Used) && index < facts.abilities.size(); ++index) {
            const AbilityFacts& ability = m_game.ability(facts.abilities[index]);
            const Action action{verb, subject, static_cast<std::uint8_t>(index)};
            if (ability.trigger != Trigger::Used || !m_view.allows(action))
                continue;
            Stock price;
            for (EffectId cost = ability.firstEffect; cost < ability.endOfCosts; ++cost)
                if (const EffectFacts& effect = m_game.effect(cost); effect.operation == Operation::Pay)
                    price[effect.resource] = static_cast<std::int16_t>(effect.amount);
            const Moment moment{Occasion::of(card),
                                phase == Phase::Battle && nextAttack != noCard && expectsDefence(nextAttack)};
            const int ambush = m_army.faceDown.has(card.place) ? m_weights.pinLoss : 0;
            if (covers(afterPaying(m_assets.available, price), priceToUse(nextAttack)))
                best.consider(action, programPoints(ability.begin, ability.end, moment) - ambush - m_weights.extraUnit);
        }
    };
    for (const Place place : m_view.watching())
        weigh(Verb::Use, place, {m_army[place].card, m_seat, place, m_army.serials[place]});
    for (std::size_t index = 0; index < m_assets.inPlay.size(); ++index)
        if (m_game.facts(m_assets.inPlay[index]).reactsTo(Trigger::Used))
            weigh(Verb::UseCard, m_assets.inPlay[index],
                  {m_assets.inPlay[index], m_seat, noPlace, m_assets.inPlay.copyAt(index).serial});
}

int Staff::hqPoints(CardId card, bool fightComing) const {
    const Moment moment{Occasion::of({card, m_seat, noPlace, noSerial}), fightComing};
    int points = 0;
    for (const AbilityId id : m_game.facts(card).abilities) {
        const AbilityFacts& ability = m_game.ability(id);
        if (ability.trigger == Trigger::Play || ability.trigger == Trigger::InPlay)
            points += programPoints(ability.begin, ability.end, moment);
        else if (const int worth = m_appraisal.abilities[id]; worth > 0 || ability.trigger != Trigger::Used)
            points += share(4 * worth * frequencyOf(ability, Kind::Hq) / 48, m_weights.lastingShare);
    }
    return points;
}

void Staff::prepare() {
    if (!playHq(Phase::Combat))
        decide(Action::done());
}

void Staff::chooseOption() {
    const Instruction& asking = m_view.instruction();
    const Moment moment{.occasion = m_view.pendingAbility().occasion, .canWait = false};
    Best<std::size_t> best;
    for (std::size_t option = 0; option < asking.branches.size(); ++option)
        if (asking.code == Instruction::Code::May || m_view.allows(Action::option(option)))
            best.consider(option, programPoints(asking.branches[option].begin, asking.branches[option].end, moment));
    decide(asking.code == Instruction::Code::May && best.option == 1 ? Action::done() : Action::option(best.option));
}

void Staff::pick() {
    const EffectFacts& effect = m_view.effect();
    const Seat seat = m_view.targetSeat();
    // Before the enemy answers an attack, the units that it could least defend without are the ones to hit.
    Places vital;
    Places wanted;
    if (const Battle& battle = m_view.battle();
        seat == m_foe && battle.underway && battle.attacker == m_seat && force(m_foe).slots.empty()) {
        const Roster roster(m_enemy, Role::Defender);
        const Places able = enemyDefenders();
        int slots = 0;
        for (const UnitClass slot : appraise(force(m_seat).doctrine).defence.slots) {
            const Places fit = able & roster.fits(slot);
            slots = (fit & wanted).any() ? slots + 1 : 1;
            wanted |= fit;
            vital |= fit.onlyIf(vital.empty() && fit.size() < slots + m_view.choicesLeft());
        }
    }
    const Places targets = m_view.targets().units;
    const Ranking ranking(targets, [&](Place unit) {
        const bool disabled = seat == m_foe && disables(effect, unit);
        return pickPoints(effect, seat, unit) + int{disabled} * (int{vital.has(unit)} * m_weights.victoryPoint * 2 +
                                                                 int{wanted.has(unit)} * m_weights.defenderHit);
    });
    const Place best = ranking.bestOf(targets);
    decide(effect.picking == Picking::UpTo && ranking[best] < 0 ? Action::done() : Action::target(best));
}

} // namespace orbat::hoi
