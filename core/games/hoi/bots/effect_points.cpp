#include "core/games/hoi/bots/ability_worth.h"
#include "core/games/hoi/bots/skirmish.h"
#include "core/games/hoi/bots/staff.h"
#include "core/games/hoi/rules/tokens.h"

// What the parts of an ability are worth to the bot in the position at hand.

namespace orbat::hoi {

int Staff::programPoints(std::size_t begin, std::size_t end, const Moment& moment) const {
    // The enemy's "if" may ask about its hand.
    const auto chanceOf = [&](RequirementId requirement) {
        return moment.occasion.owner() == m_seat ? 16 * int{m_view.reckoner(moment.occasion).holds(requirement)} : 8;
    };
    const int sign = moment.occasion.owner() == m_seat ? 1 : -1;
    return sign *
           worthOf(
               m_game.tables(), begin, end, [&](EffectId id) { return sign * effectPoints(id, moment); }, chanceOf);
}

int Staff::effectPoints(EffectId id, const Moment& moment) const {
    const EffectFacts& effect = m_game.effect(id);
    if (moment.occasion.owner() != m_seat)
        return -m_appraisal.effects[id];
    switch (effect.scope) {
    case Scope::Player:
        return playerPoints(id, moment);
    case Scope::Pile:
        return pilePoints(id, moment);
    case Scope::Modifier:
        return lastingPoints(id, moment);
    case Scope::Field:
    case Scope::Personal:
        break;
    }
    if (effect.cards.pointer == Pointer::Chosen)
        return moment.canWait ? 0 : m_appraisal.effects[id]; // It was counted with the choice.
    const bool leavesOrReturns = effect.cards.pointer == Pointer::This && moment.occasion.source.place == noPlace;
    return leavesOrReturns ? m_appraisal.effects[id] / 2 : unitsPoints(effect, moment);
}

int Staff::playerPoints(EffectId id, const Moment& moment) const {
    const EffectFacts& effect = m_game.effect(id);
    const Seat seat = effect.reaches(m_seat);
    const Assets& assets = m_view.assets(seat);
    const bool followsAnother = effect.per && effect.per->measured == Measured::Reached;
    const int amount = followsAnother ? effect.amount : m_view.reckoner(moment.occasion).amountOf(effect);
    const int usual = m_appraisal.effects[id] / (effect.per && effect.every == 1 ? 2 : 1) * amount / effect.amount;
    const auto partly = [&](int possible) {
        return amount == 0 ? 0 : usual * std::clamp(possible, 0, std::abs(amount)) / std::abs(amount);
    };
    const bool late = m_view.phase() >= Phase::Battle;
    switch (effect.operation) {
    case Operation::Vp:
        return amount < 0 ? partly(assets.victoryPoints) : usual;
    case Operation::Draw:
        if (seat != m_seat)
            return usual;
        return amount > cardsToDraw() && m_view.deckSize(m_seat) > cardsToDraw()
                   ? -usual
                   : partly(std::min(handLimit - m_view.handSize(m_seat) + 1, cardsToDraw()));
    case Operation::Remove:
        return partly(assets.owned[effect.resource]);
    case Operation::Refresh:
        return 2 * partly(assets.owned[effect.resource] - assets.available[effect.resource]);
    case Operation::Pay: // What is unspent by the battle phase is lost anyway.
        return late ? usual / 2 : usual * 3 / 2;
    case Operation::Lend:
        return late ? usual / 4 : usual;
    default:
        return usual;
    }
}

int Staff::pilePoints(EffectId id, const Moment& moment) const {
    const EffectFacts& effect = m_game.effect(id);
    const int usual = m_appraisal.effects[id];
    const Seat seat = effect.reaches(m_seat);
    const Where where = effect.cards.where;
    const int wanted = effect.count > 0 ? effect.count : 3;
    int there = wanted;
    if (where == Where::Hand && seat != m_seat) {
        there = m_view.handSize(seat);
    } else if (effect.operation == Operation::Search) {
        there = deck().reach[id] == 0 ? 0 : std::min(handLimit - m_view.handSize(m_seat) + 1, cardsToDraw());
    } else if (where == Where::Hand || where == Where::Discards || where == Where::Play) {
        // An HQ that is weighed is still in the hand itself.
        there =
            -int{where == Where::Hand && moment.occasion.source.serial == noSerial &&
                 m_game.facts(moment.occasion.source.card).passes(effect.cards.filter, moment.occasion.source.card)};
        m_view.reckoner(moment.occasion).forEachOnOffer(effect, [&there](CardId /*card*/) { ++there; });
    }
    return usual * std::clamp(there, 0, effect.count > 0 ? wanted : handLimit) / wanted;
}

bool Staff::disables(const EffectFacts& effect, Place enemy) const {
    switch (effect.operation) {
    case Operation::GiveToken:
        return impactOf(effect.token, effect.piercing, m_enemy[enemy], {}, m_game.classic()).result >=
               Condition::Suppressed;
    case Operation::Forbid:
        return effect.ban == Ban::Defending;
    case Operation::Move:
        return m_enemy.front.has(enemy);
    default:
        return effect.operation == Operation::Destroy || effect.operation == Operation::Return;
    }
}

int Staff::unitsPoints(const EffectFacts& effect, const Moment& moment) const {
    if (effect.lasting && !isTimely(effect, moment))
        return 0;
    const Seat seat = effect.reaches(m_seat);
    const Reckoner reckoner = m_view.reckoner(moment.occasion);
    Places left = reckoner.eligibleFor(effect);
    // Left to chance or to the enemy, the pick is a poor one.
    const int sign = effect.picking == Picking::Random || (effect.picks() && effect.actor == Side::Enemy) ? -1 : 1;
    const Ranking ranking(left, [&](Place unit) { return sign * pickPoints(effect, seat, unit); });
    int points = 0;
    Places disabled;
    for (int count = effect.count > 0 ? reckoner.countOf(effect) : left.size(); count > 0 && left.any(); --count) {
        const Place unit = ranking.bestOf(left);
        left.remove(unit);
        if (effect.picking == Picking::UpTo && ranking[unit] < 0)
            break;
        points += sign * ranking[unit];
        disabled.set(unit, seat == m_foe && disables(effect, unit));
    }
    const bool firing = seat == m_foe && (effect.operation == Operation::GiveToken || disabled.any());
    if (!firing || m_view.step() != Step::Battle)
        return points;
    // Such a card is for the round in which it opens the way, not for the first in which it can be paid.
    // With no attack to follow, about half of the harm is undone before it matters.
    const bool inHand = moment.occasion.source.serial == noSerial;
    const int opened = openedBy(disabled, inHand ? m_game.facts(moment.occasion.source.card).cost : Stock());
    if (opened > 0 || effect.operation == Operation::Destroy)
        return points + std::max(0, opened);
    return points / 2 - (inHand ? m_weights.holdBack : 0);
}

/// With what the rest of the ability does to "it".
int Staff::pickPoints(const EffectFacts& effect, Seat seat, Place unit) const {
    int points = unitEffectPoints(effect, seat, unit);
    const EffectFacts* end = m_game.tables().effects.data() + m_game.ability(effect.ability).endEffect;
    for (const EffectFacts* later = &effect + 1; later != end && effect.cards.pointer == Pointer::Matching; ++later) {
        if (later->cards.pointer == Pointer::Chosen && later->side == effect.side)
            points += unitEffectPoints(*later, seat, unit);
        else if (later->scope == Scope::Field && later->cards.pointer == Pointer::Matching)
            break;
    }
    return points;
}

int Staff::unitEffectPoints(const EffectFacts& effect, Seat seat, Place unit) const {
    const Army& army = m_view.army(seat);
    const Piece& piece = army[unit];
    const CardAppraisal& card = appraise(piece.card);
    const int standing = army.units.has(unit)
                             ? card.loss.back() - card.loss[indexOf(piece.condition)]
                             : card.worth + m_game.facts(piece.card).provides.factory * m_weights.factory;
    int benefit = 0;
    switch (effect.operation) {
    case Operation::Repair:
    case Operation::Resupply:
    case Operation::Restore:
        benefit = card.loss[indexOf(piece.condition)];
        break;
    case Operation::Reveal:
    case Operation::Look:
        benefit = -4;
        break;
    case Operation::GiveToken: {
        const Condition result = impactOf(effect.token, effect.piercing, piece, {}, m_game.classic()).result;
        benefit = -lossFrom(card, piece.condition, result, Range::Artillery);
        benefit = army.front.has(unit) ? benefit : benefit * 3 / 4;
        break;
    }
    case Operation::Return: // It comes back whole, for its price.
        benefit = card.loss[indexOf(piece.condition)] - outlay(m_game.facts(piece.card).cost) * factoryPoints;
        break;
    case Operation::Destroy:
    case Operation::Discard:
    case Operation::ShuffleIn:
    case Operation::PutOnTop:
    case Operation::PutOnBottom:
        benefit = -standing;
        break;
    case Operation::Withdraw:
        benefit = piece.condition == Condition::Ready ? -card.punch : standing / 4;
        break;
    case Operation::Move:
        benefit = m_view.phase() < Phase::Battle ? 0 : army.front.has(unit) ? -card.worth / 4 : card.worth / 8;
        break;
    case Operation::Hide:
    case Operation::AttackAgain:
        benefit = piece.condition == Condition::Ready ? 2 + card.punch / 3 : 0;
        break;
    default:
        if (effect.lasting) { // It counts most on a strong unit that is in the fight.
            const bool idle =
                effect.duration == Duration::Battle && m_view.battle().underway && !force(seat).members.has(unit);
            benefit = idle ? 0
                           : benefitForOne(effect) * (32 + std::clamp(card.worth, 0, 96)) /
                                 (effect.duration == Duration::Game ? 64 : 128);
        }
    }
    return seat == m_seat ? benefit : -benefit;
}

/// Most lasting effects only matter in a fight, so an HQ or an ability that can wait for one does.
bool Staff::isTimely(const EffectFacts& effect, const Moment& moment) const {
    if (!moment.canWait || effect.duration > Duration::Round || effect.operation == Operation::Cost)
        return true;
    const Step step = m_view.step();
    if (effect.operation == Operation::Forbid && (effect.ban == Ban::Defending || effect.ban == Ban::Attacking))
        return step == Step::Battle || !m_game.facts(moment.occasion.source.card).playableIn(Phase::Battle);
    const CardFacts& card = m_game.facts(moment.occasion.source.card);
    const std::optional<Phase> only = m_game.ability(effect.ability).phase;
    const bool isUsed = moment.occasion.source.serial != noSerial;
    const auto possibleIn = [&](Phase phase) {
        return isUsed ? only.value_or(phase) == phase : card.playableIn(phase);
    };
    const bool joining = effect.operation == Operation::AddSlot || effect.operation == Operation::HandReserves;
    if (possibleIn(Phase::Combat))
        return step == Step::Reserves || (step == Step::Prepare && !joining);
    return possibleIn(Phase::Battle) ? moment.fightComing : m_army.units.size() >= 3 && m_enemy.units.size() >= 3;
}

int Staff::lastingPoints(EffectId id, const Moment& moment) const {
    const EffectFacts& effect = m_game.effect(id);
    const int usual = m_appraisal.effects[id];
    const Seat seat = effect.reaches(m_seat);
    if (effect.duration >= Duration::InPlay)
        return seat == m_seat ? usual * std::min(deck().reach[id], 64) / 64 : usual;
    const Hand& hand = m_view.hand();
    const Step step = m_view.step();
    if (effect.operation == Operation::Cost && effect.price == PriceOf::Playing && effect.duration <= Duration::Round) {
        if (seat != m_seat)
            return m_view.phase() < Phase::Armament ||
                           (m_view.phase() == Phase::Armament && m_view.initiative() == m_seat)
                       ? 2 * usual
                       : 0;
        const auto cheaper = std::ranges::count_if(
            hand, [&](CardId held) { return m_game.facts(held).passes(effect.cards.filter, held); });
        return m_view.phase() <= Phase::Armament
                   ? usual * static_cast<int>(std::min<std::ptrdiff_t>(cheaper, effect.nextOnly ? 1 : 3))
                   : 0;
    }
    if (step == Step::Respond && seat == m_seat && effect.operation == Operation::GrantTrait &&
        (effect.trait & (bitOf(Trait::RapidReserves) | bitOf(Trait::Artillery))) != 0) { // 6.7
        const Roster roster(m_army, Role::Defender);
        const Demand& slots = appraise(force(m_foe).doctrine).defence;
        const Places fit = fitToFight(m_army, Role::Defender);
        const Places now = fit & reachOf(m_army).frontSlots;
        const bool opens = !roster.fills(slots, now) &&
                           roster.fills(slots, now | (fit & m_view.reckoner(moment.occasion).eligibleFor(effect)));
        return opens ? payoff(force(m_foe).doctrine, m_enemyAssets) / 2 : 0;
    }
    if (!isTimely(effect, moment))
        return 0;
    const bool joining = effect.operation == Operation::AddSlot || effect.operation == Operation::HandReserves;
    if (effect.operation == Operation::HandReserves || effect.operation == Operation::HandSwap) {
        const auto& slots = force(m_seat).slots;
        const bool usable = std::ranges::any_of(hand, [&](CardId held) {
            const ClassMask classes = appraise(held).attacksAs;
            return classes != 0 && (slots.empty() || std::ranges::any_of(slots, [&](const Slot& slot) {
                                        return !slot.filled() && includes(classes, slot.wanted);
                                    }));
        });
        return usable && !(m_game.classic() && joining) ? 2 * usual : 0;
    }
    const Army& army = m_view.army(seat);
    Places reached = m_view.reckoner(moment.occasion).eligibleFor(effect) & army.units;
    if (m_view.battle().underway && !joining && effect.duration <= Duration::Round && !force(seat).slots.empty())
        reached &= force(seat).members;
    if (effect.operation == Operation::Cost && effect.price == PriceOf::Repairing && effect.duration <= Duration::Round)
        reached &= army.in(Condition::Damaged).onlyIf(step == Step::Repair);
    if (effect.operation == Operation::Piercing && effect.amount > 0 && step == Step::Prepare && seat == m_seat) {
        int heaviest = 0;
        for (const Place enemy : force(m_foe).members)
            heaviest = std::max<int>(heaviest, m_enemy[enemy].armor);
        for (const Place unit : reached) {
            const auto fallsShort = [&](const AttackFacts& attack) {
                return isHarmful(attack.token) &&
                       shortfall(piercingOf(attack, army[unit]), heaviest, m_game.classic()) > 0;
            };
            reached.set(unit, army[unit].condition == Condition::Ready &&
                                  std::ranges::any_of(m_game.facts(army[unit].card).attacks, fallsShort));
        }
    } else if (effect.operation == Operation::Piercing && step == Step::Reserves) {
        return 0;
    }
    const int points = usual * std::min(reached.size(), 3) * 2 / 3;
    const bool opensTheWay =
        seat == m_foe && step == Step::Battle && effect.operation == Operation::Forbid && effect.ban == Ban::Defending;
    return opensTheWay ? openedBy(reached, m_game.facts(moment.occasion.source.card).cost) : points;
}

} // namespace orbat::hoi
