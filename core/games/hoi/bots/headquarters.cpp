#include "core/games/hoi/bots/skirmish.h"
#include "core/games/hoi/bots/staff.h"
#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {

/// Plans the best HQ of the moment, if one is worth its price. It leaves enough to pay for `nextAttack`.
bool Staff::playHq(Phase phase, CardId nextAttack) {
    Best<CardId> best{.points = 0};
    for (const CardId card : m_view.hand()) {
        const CardFacts& facts = m_game.facts(card);
        if (!((facts.kind == Kind::Hq) & facts.playableIn(phase)))
            continue;
        const Stock price = priceOf(card);
        if (!covers(m_assets.available, price) ||
            !covers(afterPaying(m_assets.available, price), m_game.facts(nextAttack).useCost))
            continue;
        // What is unspent by the battle phase is lost anyway.
        const int cost = outlay(price) * m_weights.hqPrice / (phase >= Phase::Battle ? 2 : 1);
        const int room = facts.takesPlace ? m_weights.placeCost * m_army.occupied.size() : 0;
        const bool fightComing = nextAttack != noCard && expectsDefence(nextAttack);
        if (const int points = effectsPoints(facts, fightComing) - cost - room;
            points > best.points && m_view.allows(Action::play(card)))
            best.consider(card, points);
    }
    if (best.found)
        decide(Action::play(best.option));
    return best.found;
}

int Staff::effectsPoints(const CardFacts& card, bool fightComing) const {
    int points = 0;
    for (EffectId id = card.firstEffect; id < card.firstBreakthrough; ++id) {
        const EffectFacts& effect = m_game.effect(id);
        if (effect.trigger != Trigger::Play)
            points += share(4 * m_appraisal.effects[id], m_weights.lastingShare);
        else
            points += effect.lasting ? lastingPoints(id, card, fightComing) : effectPoints(id);
    }
    return points;
}

int Staff::effectPoints(EffectId id) const {
    const EffectFacts& effect = m_game.effect(id);
    const int usual = m_appraisal.effects[id];
    const Seat seat = effect.reaches(m_seat);
    const Assets& assets = m_view.assets(seat);
    const auto partly = [&](int possible) { return usual * std::clamp(possible, 0, effect.amount) / effect.amount; };
    const int room = std::min(handLimit - m_view.handSize(m_seat) + 1, cardsToDraw());
    switch (effect.operation) {
    case Operation::Vp:
        return effect.amount < 0 ? usual * std::min(-effect.amount, assets.victoryPoints) / -effect.amount : usual;
    case Operation::Draw:
        if (seat != m_seat)
            return usual;
        return effect.amount > cardsToDraw() && m_view.deckSize(m_seat) > cardsToDraw() ? -usual : partly(room);
    case Operation::Search:
        return deck().reach[id] == 0 ? 0 : partly(room);
    case Operation::Discard:
        return partly(m_view.handSize(seat) - int{seat == m_seat});
    case Operation::Remove:
        return partly(assets.owned[effect.resource]);
    case Operation::Refresh:
        return 2 * partly(assets.owned[effect.resource] - assets.available[effect.resource]);
    case Operation::Add:
    case Operation::Exhaust:
        return usual;
    default:
        break;
    }
    return unitsPoints(effect);
}

int Staff::unitsPoints(const EffectFacts& effect) const {
    const Seat seat = effect.reaches(m_seat);
    Places left = eligibleFor(m_game, effect, m_view.army(seat), force(seat));
    const Ranking ranking(left, [&](Place unit) { return unitEffectPoints(effect, unit); });
    const bool firing = effect.operation == Operation::GiveToken && seat == m_foe;
    int points = 0;
    Places disabled;
    for (int count = effect.count > 0 ? effect.count : left.size(); count > 0 && left.any(); --count) {
        const Place unit = ranking.bestOf(left);
        left.remove(unit);
        points += ranking[unit];
        disabled.set(unit,
                     firing && impactOf(effect.token, effect.piercing, m_enemy[unit], {}, m_game.classic()).result >=
                                   Condition::Suppressed);
    }
    if (!firing || m_view.step() != Step::Battle)
        return points;
    // Such a card is for the round in which it opens the way, not for the first in which it can be paid.
    // With no attack to follow, about half of the harm is undone before it matters.
    const int opened = openedBy(disabled, m_game.facts(effect.source).cost);
    return opened > 0 ? points + opened : points / 2 - m_weights.holdBack;
}

int Staff::unitEffectPoints(const EffectFacts& effect, Place unit) const {
    const Army& army = effect.side == Side::Own ? m_army : m_enemy;
    const Piece& piece = army[unit];
    const CardAppraisal& card = appraise(piece.card);
    int benefit = card.loss[indexOf(piece.condition)];
    if (effect.operation == Operation::Reveal) {
        benefit = -4;
    } else if (effect.operation == Operation::GiveToken) {
        const Condition result = impactOf(effect.token, effect.piercing, piece, {}, m_game.classic()).result;
        benefit = -lossFrom(card, piece.condition, result, Range::Artillery);
        benefit = army.front.has(unit) ? benefit : benefit * 3 / 4;
    }
    return effect.side == Side::Own ? benefit : -benefit;
}

int Staff::lastingPoints(EffectId id, const CardFacts& card, bool fightComing) const {
    const EffectFacts& effect = m_game.effect(id);
    const int usual = m_appraisal.effects[id];
    const Seat seat = effect.reaches(m_seat);
    if (effect.duration == Duration::InPlay)
        return seat == m_seat ? usual * std::min(deck().reach[id], 64) / 64 : usual;
    const Hand& hand = m_view.hand();
    if (effect.operation == Operation::Cost) {
        if (seat != m_seat)
            return m_view.phase() < Phase::Armament ||
                           (m_view.phase() == Phase::Armament && m_view.initiative() == m_seat)
                       ? 2 * usual
                       : 0;
        const auto cheaper =
            std::count_if(hand.begin(), hand.end(), [&](CardId held) { return effect.selects(m_game.facts(held)); });
        return m_view.phase() <= Phase::Armament ? usual * static_cast<int>(std::min<std::ptrdiff_t>(cheaper, 3)) : 0;
    }
    // The rest only matter in a fight, so an HQ that can wait for one does.
    const Step step = m_view.step();
    const bool joining = effect.operation == Operation::AddSlot || effect.operation == Operation::HandReserves;
    bool timely = step == Step::Reserves || (step == Step::Prepare && !joining);
    if (!card.playableIn(Phase::Combat))
        timely = card.playableIn(Phase::Battle) ? fightComing : m_army.units.size() >= 3 && m_enemy.units.size() >= 3;
    if (!timely)
        return 0;
    if (effect.operation == Operation::HandReserves || effect.operation == Operation::HandSwap) {
        const auto& slots = force(m_seat).slots;
        const bool usable = std::any_of(hand.begin(), hand.end(), [&](CardId held) {
            const ClassMask classes = appraise(held).attacksAs;
            return classes != 0 && (slots.empty() || std::any_of(slots.begin(), slots.end(), [&](const Slot& slot) {
                                        return !slot.filled() && includes(classes, slot.wanted);
                                    }));
        });
        return usable && !(m_game.classic() && joining) ? 2 * usual : 0;
    }
    const Army& army = m_view.army(seat);
    Places reached = eligibleFor(m_game, effect, army, force(seat));
    if (m_view.battle().underway && !joining)
        reached &= force(seat).members;
    if (effect.operation == Operation::Piercing && effect.amount > 0 && step == Step::Prepare && seat == m_seat) {
        int heaviest = 0;
        for (const Place enemy : force(m_foe).members)
            heaviest = std::max<int>(heaviest, m_enemy[enemy].armor);
        for (const Place unit : reached) {
            const auto& attacks = m_game.facts(army[unit].card).attacks;
            const auto fallsShort = [&](const AttackFacts& attack) {
                return isHarmful(attack.token) &&
                       shortfall(piercingOf(attack, army[unit]), heaviest, m_game.classic()) > 0;
            };
            reached.set(unit, army[unit].condition == Condition::Ready &&
                                  std::any_of(attacks.begin(), attacks.end(), fallsShort));
        }
    } else if (effect.operation == Operation::Piercing && step == Step::Reserves) {
        return 0;
    }
    return usual * std::min(reached.size(), 3) * 2 / 3;
}

void Staff::prepare() {
    if (!playHq(Phase::Combat))
        decide(Action::done());
}

void Staff::pick() {
    const EffectFacts& effect = m_game.effect(m_view.pendingEffect().effect);
    const bool firing = effect.operation == Operation::GiveToken && effect.side == Side::Enemy;
    // Before the enemy answers an attack, the units that it could least defend without are the ones to hit.
    Places vital;
    Places wanted;
    if (const Battle& battle = m_view.battle();
        firing && battle.underway && battle.attacker == m_seat && force(m_foe).slots.empty()) {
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
        const bool disabled =
            firing && impactOf(effect.token, effect.piercing, m_enemy[unit], {}, m_game.classic()).result >=
                          Condition::Suppressed;
        return unitEffectPoints(effect, unit) + int{disabled} * (int{vital.has(unit)} * m_weights.victoryPoint * 2 +
                                                                 int{wanted.has(unit)} * m_weights.defenderHit);
    });
    decide(Action::target(ranking.bestOf(targets)));
}

} // namespace orbat::hoi
