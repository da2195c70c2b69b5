#include "core/games/hoi/rules/muster.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

void Referee::attack(CardId doctrine) {
    const Seat seat = m_state.turn;
    const CardFacts& facts = m_game.facts(doctrine);
    pay(seat, facts.useCost);
    ++findStack(assets(seat).doctrines, doctrine)->used;
    m_state.battle.underway = true;
    m_state.battle.attacker = seat;
    force(seat).doctrine = doctrine;
    openSlots(seat, facts.attacker);
    tell(seat, [&] { return event::Attacked{doctrineInUse(seat), facts.useCost}; });
    enter(Stage::Commit, seat);
}

void Referee::defend(CardId doctrine) {
    const Seat seat = m_state.turn;
    const CardFacts& facts = m_game.facts(doctrine == noCard ? force(opponentOf(seat)).doctrine : doctrine);
    if (doctrine != noCard) { // 7.6
        pay(seat, facts.useCost);
        ++findStack(assets(seat).doctrines, doctrine)->used;
    }
    force(seat).doctrine = doctrine;
    openSlots(seat, facts.defender);
    tell(seat, [&] { return event::Defended{doctrineInUse(seat), doctrine == noCard ? Stock() : facts.useCost}; });
    enter(Stage::Commit, seat);
}

/// Copies of a doctrine are used in the order in which they were played.
Mention Referee::doctrineInUse(Seat seat) {
    const CardId doctrine = force(seat).doctrine;
    if (doctrine == noCard)
        return mention(seat, Copy{});
    return mention(seat, assets(seat).inPlay.copyOf(doctrine, findStack(assets(seat).doctrines, doctrine)->used - 1));
}

void Referee::openSlots(Seat seat, const SlotFacts& slots) {
    Force& own = force(seat);
    for (const UnitClass wanted : slots.wanted)
        own.slots.push_back({.wanted = wanted, .front = own.slots.size() < slots.frontCount});
    addExtraSlots(seat);
}

/// Gives a force the slots that lasting effects owe it and that it does not have yet.
void Referee::addExtraSlots(Seat seat) {
    if (assets(seat).modifiers.empty())
        return;
    auto& slots = force(seat).slots;
    std::array<int, Spellings<UnitClass>::words.size()> present{};
    for (const Slot& slot : slots)
        present[indexOf(slot.wanted)] += int{slot.added};
    for (const Modifier modifier : assets(seat).modifiers) {
        const EffectFacts& effect = m_game.effect(modifier.effect);
        if (effect.operation != Operation::AddSlot)
            continue;
        for (int copy = 0; copy < modifier.times; ++copy)
            if (present[indexOf(effect.slot)]-- <= 0 && !slots.full())
                slots.push_back({.wanted = effect.slot, .added = true});
    }
}

void Referee::enlist(Seat seat, Place unit, std::size_t slot) {
    force(seat).slots[slot].unit = unit;
    force(seat).members.add(unit);
    if (seat == m_state.battle.attacker) {
        army(seat).attacked.add(unit);
        reveal(seat, unit); // 9.10
    }
    reassess(seat, Places::only(unit));
}

void Referee::commit(Place unit, std::size_t slot) {
    const Seat seat = m_state.turn;
    enlist(seat, unit, slot);
    const Joining first = seat == m_state.battle.attacker ? Joining::Attack : Joining::Defence;
    tell(seat, [&] {
        return event::Joined{mention(seat, unit), m_state.step == Step::Reserves ? Joining::FromReserve : first};
    });
}

void Referee::commitFromHand(CardId card, std::size_t slot) {
    const Seat seat = m_state.turn;
    const Place unit = field(seat, player(seat).hand.take(card), Row::Reserve);
    army(seat).borrowed.add(unit);
    ++force(seat).fromHand;
    assets(seat).stirred = true;
    enlist(seat, unit, slot);
    tell(seat, [&] { return event::Joined{mention(seat, unit), Joining::FromHand}; });
}

void Referee::endCommitment() {
    const Seat seat = m_state.turn;
    const bool attacking = seat == m_state.battle.attacker;
    trigger(seat, attacking ? Trigger::Attack : Trigger::Defend, force(seat).doctrine);
    enter(attacking ? Stage::Respond : Stage::Reserves, opponentOf(seat));
}

void Referee::breakThrough() {
    const Seat seat = m_state.battle.attacker;
    const CardFacts& doctrine = m_game.facts(force(seat).doctrine);
    tell(seat, [&] { return event::BrokeThrough{doctrineInUse(seat)}; });
    // Effects for this battle end first, so that those of the breakthrough last for the next one.
    expire(Duration::Battle);
    enqueue(seat, doctrine.firstBreakthrough, doctrine.endEffect, Trigger::Play);
    trigger(seat, Trigger::Breakthrough);
    enter(Stage::BattleEnd, seat);
}

void Referee::endBattle() {
    Battle& battle = m_state.battle;
    if (battle.fighting)
        tell(battle.attacker, [&] { return event::BattleEnded{}; });
    for (const Seat seat : {battle.attacker, battle.defender()}) {
        const Places members = force(seat).members;
        force(seat) = {};
        for (const Place unit : (members & army(seat).in(Condition::Killed)) | army(seat).borrowed)
            sendHome(seat, unit);
        reassess(seat, members);
    }
    if (battle.fighting)
        expire(Duration::Battle);
    battle.underway = battle.fighting = false;
    enter(Stage::Battle, battle.attacker);
}

/// Takes a unit off the field: to the discards if it is killed or damaged, else to the hand (8.10, 11.3).
void Referee::sendHome(Seat seat, Place unit) {
    const Condition condition = army(seat)[unit].condition;
    const Copy copy = army(seat).copyAt(unit);
    Player& owner = player(seat);
    if (condition < Condition::Damaged && !owner.hand.full()) {
        owner.hand.add(copy);
        if (owner.army.attacked.has(unit) && !owner.attackedInHand.full())
            owner.attackedInHand.push_back(copy.card);
        tell(seat, [&] { return event::TookBack{mention(seat, unit), m_state.step == Step::Swap}; });
    } else {
        bury(seat, copy, condition == Condition::Killed ? DiscardCause::Destroyed : DiscardCause::Borrowed);
    }
    owner.army.remove(unit);
}

} // namespace orbat::hoi
