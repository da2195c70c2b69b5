#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

void Referee::enqueue(Seat owner, EffectId first, EffectId end, Trigger trigger, int times) {
    for (EffectId effect = first; effect < end; ++effect)
        if (m_game.effect(effect).trigger == trigger && !m_state.pending.full())
            m_state.pending.push_back({effect, owner, static_cast<std::uint8_t>(times)});
}

/// Doctrines react before HQs; to an attack or a defence, only the doctrine in use does.
void Referee::trigger(Seat owner, Trigger trigger, CardId doctrine) {
    const auto react = [&](CardId card, int copies) {
        if (const CardFacts& facts = m_game.facts(card); facts.reactsTo(trigger))
            enqueue(owner, facts.firstEffect, facts.firstBreakthrough, trigger, copies);
    };
    if (doctrine != noCard)
        react(doctrine, 1);
    if (trigger != Trigger::Attack && trigger != Trigger::Defend)
        for (const Stack& stack : assets(owner).doctrines)
            react(stack.card, stack.copies);
    const Army& own = army(owner);
    for (Places left = own.occupied - own.units; left.any();) {
        const CardId card = own[left.first()].card;
        int copies = 0;
        for (const Place place : left) {
            if (own[place].card == card) {
                left.remove(place);
                ++copies;
            }
        }
        react(card, copies);
    }
}

bool Referee::startEffect() {
    if (m_state.choicesLeft > 0) { // Its step goes on.
        if (m_state.step == Step::Pick)
            m_state.aim = aimNow(m_game, m_state);
        return true;
    }
    const PendingEffect pending = m_state.pending[0];
    const EffectFacts& effect = m_game.effect(pending.effect);
    if (effect.lasting || effect.trigger != Trigger::Play)
        tell(pending.owner, [&] { return event::EffectBegan{pending.effect}; });
    if (effect.lasting)
        addModifier(pending.owner, pending.effect);
    else if (effect.operation == Operation::Discard || effect.operation == Operation::Search || effect.onUnits)
        return startChoice(effect, pending.owner);
    else
        affectPlayer(effect, effect.reaches(pending.owner));
    if (!m_state.outcome)
        endEffect();
    return false;
}

/// Asks only where there is a choice to make.
bool Referee::startChoice(const EffectFacts& effect, Seat owner) {
    const Seat seat = effect.reaches(owner);
    const auto askFor = [&](int choices, Step step, Seat chooser) {
        m_state.choicesLeft = static_cast<std::uint8_t>(choices);
        return ask(step, chooser);
    };
    if (effect.operation == Operation::Discard) {
        const Hand& hand = player(seat).hand;
        if (std::cmp_greater(hand.size(), effect.amount) && !m_game.isGoldfish(seat))
            return askFor(effect.amount, Step::Discard, seat);
        for (int left = effect.amount; left > 0 && !hand.empty(); --left)
            discard(seat, hand[0], DiscardCause::Effect);
    } else if (effect.operation == Operation::Search) {
        if (!m_game.isGoldfish(owner) && askFor(effect.amount, Step::Search, owner) &&
            Legality(m_game, m_state).hasChoice())
            return true;
    } else {
        const Places units = eligibleFor(m_game, m_state, effect, owner);
        if (effect.count > 0 && units.size() > effect.count && !m_game.isGoldfish(owner)) {
            m_state.aim = {units};
            return askFor(effect.count, Step::Pick, owner);
        }
        int left = effect.count > 0 ? effect.count : units.size();
        for (const Place unit : units)
            if (left-- > 0)
                affectUnit(effect, owner, unit);
    }
    endEffect();
    return false;
}

void Referee::affectPlayer(const EffectFacts& effect, Seat seat) {
    Assets& held = assets(seat);
    const Resource resource = effect.resource;
    const auto tellOf = [&](ResourceChange change, int amount) {
        if (amount != 0)
            tell(seat, [&] { return event::ResourceChanged{change, resource, amount}; });
    };
    switch (effect.operation) {
    case Operation::Vp: {
        const int change = std::max(effect.amount, -held.victoryPoints);
        held.victoryPoints += change;
        if (change != 0)
            tell(seat, [&] { return event::Scored{change, held.victoryPoints}; });
        return checkVictory(seat);
    }
    case Operation::Draw:
        for (int left = effect.amount; left > 0 && player(seat).hand.size() < handLimit && !player(seat).deck.empty();
             --left)
            draw(seat, DrawCause::Effect);
        return;
    case Operation::Add:
        return changeResource(seat, resource, effect.amount);
    case Operation::Remove:
        return changeResource(seat, resource, -effect.amount);
    case Operation::Exhaust: {
        const int now = std::min<int>(effect.amount, held.available[resource]);
        const int later = std::min<int>(held.owed[resource] + effect.amount - now, held.owned[resource]);
        held.available[resource] = static_cast<std::int16_t>(held.available[resource] - now);
        tellOf(ResourceChange::Exhausted, now);
        tellOf(ResourceChange::ExhaustedAhead, std::max(0, later - held.owed[resource]));
        held.owed[resource] = static_cast<std::int16_t>(later);
        return;
    }
    case Operation::Refresh: {
        const int back = std::min(effect.amount, held.owned[resource] - held.available[resource]);
        held.available[resource] = static_cast<std::int16_t>(held.available[resource] + back);
        return tellOf(ResourceChange::Refreshed, back);
    }
    default:
        return;
    }
}

void Referee::affectUnit(const EffectFacts& effect, Seat owner, Place unit) {
    const Seat seat = effect.reaches(owner);
    Army& reached = army(seat);
    if (effect.operation == Operation::Reveal) {
        reveal(seat, unit);
    } else if (effect.operation == Operation::GiveToken) {
        hit(seat, unit, effect.shot(owner), Placement::Valid);
        // The fallen of a battle stay in their slots until it ends (8.10).
        if (reached[unit].condition == Condition::Killed && !force(seat).members.has(unit))
            sendHome(seat, unit);
    } else {
        reached.setCondition(unit, Condition::Ready);
        tell(seat, [&] { return event::Readied{mention(seat, unit), mention(owner, Copy{effect.source})}; });
    }
}

void Referee::pick(Place unit) {
    const PendingEffect pending = m_state.pending[0];
    m_state.picked.add(unit);
    affectUnit(m_game.effect(pending.effect), pending.owner, unit);
    countChoice();
}

void Referee::take(CardId card) {
    const Seat seat = m_state.toAct;
    player(seat).deck.take(card);
    const Copy copy = player(seat).issue(card);
    player(seat).hand.add(copy);
    tell(seat, [&] { return event::Found{mention(seat, copy, Sight::Hidden)}; });
    countChoice();
}

void Referee::countChoice() {
    if (--m_state.choicesLeft == 0)
        endEffect();
}

void Referee::endEffect() {
    PendingEffect& pending = m_state.pending[0];
    if (m_game.effect(pending.effect).operation == Operation::Search)
        player(pending.owner).deck.shuffle();
    m_state.choicesLeft = 0;
    m_state.picked = {};
    if (--pending.times == 0)
        m_state.pending.eraseAt(0);
}

} // namespace orbat::hoi
