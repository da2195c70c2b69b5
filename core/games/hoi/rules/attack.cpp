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
    report([&] { return Report{.news = News::Attacks, .seat = seat, .card = doctrine, .price = facts.useCost}; });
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
    report([&] { return Report{.news = News::Defends, .seat = seat, .card = doctrine, .price = facts.useCost}; });
    enter(Stage::Commit, seat);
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
    report(News::Committed, seat, army(seat)[unit].card, army(seat).faceDown.has(unit));
}

void Referee::commitFromHand(CardId card, std::size_t slot) {
    const Seat seat = m_state.turn;
    removeCopy(player(seat).hand, card);
    const Place unit = field(seat, card, Row::Reserve);
    army(seat).borrowed.add(unit);
    ++force(seat).fromHand;
    assets(seat).stirred = true;
    enlist(seat, unit, slot);
    report(News::FromHand, seat, card, army(seat).faceDown.has(unit));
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
    report(News::Breakthrough, seat, force(seat).doctrine);
    // Now, so that what the breakthrough itself sets up lasts for the next battle.
    expire(Duration::Battle);
    enqueue(seat, doctrine.firstBreakthrough, doctrine.endEffect, Trigger::Play);
    trigger(seat, Trigger::Breakthrough);
    enter(Stage::BattleEnd, seat);
}

void Referee::endBattle() {
    Battle& battle = m_state.battle;
    if (battle.fighting)
        report(News::BattleEnds, battle.attacker);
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
    const Piece piece = army(seat)[unit];
    const bool secret = army(seat).faceDown.has(unit);
    const bool attacked = army(seat).attacked.has(unit);
    army(seat).remove(unit);
    if (piece.condition < Condition::Damaged && !player(seat).hand.full()) {
        player(seat).hand.push_back(piece.card);
        if (Hand& spent = assets(seat).attackedInHand; attacked && !spent.full())
            spent.push_back(piece.card);
        report(News::BackToHand, seat, piece.card, secret);
    } else {
        assets(seat).discards.push_back(piece.card);
        report(piece.condition == Condition::Killed ? News::Destroyed : News::LostFromHand, seat, piece.card);
    }
}

} // namespace orbat::hoi
