#include "core/games/hoi/rules/muster.h"
#include "core/games/hoi/rules/prices.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

void Referee::attack(CardId doctrine) {
    const Seat seat = m_state.turn;
    const CardFacts& facts = m_game.facts(doctrine);
    const Stock price = payForDoctrine(seat, doctrine);
    m_state.battle.underway = true;
    m_state.battle.attacker = seat;
    force(seat).doctrine = doctrine;
    openSlots(seat, facts.attacker);
    tell(seat, [&] { return event::Attacked{mentionDoctrine(seat), price}; });
    enter(Stage::Commit, seat);
}

void Referee::defend(CardId doctrine) {
    const Seat seat = m_state.turn;
    const CardFacts& facts = m_game.facts(doctrine == noCard ? force(opponentOf(seat)).doctrine : doctrine);
    const Stock price = doctrine == noCard ? Stock() : payForDoctrine(seat, doctrine); // 7.6
    force(seat).doctrine = doctrine;
    openSlots(seat, facts.defender);
    tell(seat, [&] { return event::Defended{mentionDoctrine(seat), price}; });
    enter(Stage::Commit, seat);
}

Stock Referee::payForDoctrine(Seat seat, CardId doctrine) {
    const Stock price = priceToUse(m_game, m_state, seat, doctrine);
    pay(seat, price);
    useUpDiscounts(seat, PriceOf::UsingDoctrine, doctrine);
    ++findStack(assets(seat).doctrines, doctrine)->used;
    return price;
}

/// Copies of a doctrine are used in the order in which they were played. An ability may have removed it meanwhile.
Ref Referee::doctrineInUse(Seat seat) {
    const CardId doctrine = force(seat).doctrine;
    const Stack* stack = findStack(assets(seat).doctrines, doctrine);
    const int earlier = stack == nullptr ? 0 : std::max(0, stack->used - 1) % stack->copies;
    return {doctrine, seat, noPlace,
            stack == nullptr ? noSerial : assets(seat).inPlay.copyOf(doctrine, earlier).serial};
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
        for (int copy = 0; copy < modifier.strength * effect.amount; ++copy)
            if (present[indexOf(effect.slot)]-- <= 0 && !slots.full())
                slots.push_back({.wanted = effect.slot, .added = true});
    }
}

void Referee::enlist(Seat seat, Place unit, std::size_t slot) {
    force(seat).slots[slot].unit = unit;
    force(seat).members.add(unit);
    if (seat == m_state.battle.attacker) {
        army(seat).attacked.set(unit, m_game.options().unitsAttackOnceARound);
        if (m_game.options().attackersTurnUp) // 9.10
            reveal(seat, unit);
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
    setOffJoining(seat, Places::only(unit).onlyIf(m_state.step == Step::Reserves));
}

void Referee::commitFromHand(CardId card, std::size_t slot) {
    const Seat seat = m_state.turn;
    const Place unit = field(seat, player(seat).hand.take(card), Row::Reserve);
    army(seat).borrowed.add(unit);
    ++force(seat).fromHand;
    assets(seat).stirred = true;
    if (!army(seat).faceDown.has(unit))
        beginAbilities(refTo(m_state, seat, unit), false);
    enlist(seat, unit, slot);
    tell(seat, [&] { return event::Joined{mention(seat, unit), Joining::FromHand}; });
    setOffJoining(seat, Places::only(unit));
}

/// An ability or an HQ may have left a force that cannot be completed (6.7).
bool Referee::offerCommitment() {
    const Seat seat = m_state.turn;
    const bool defending = seat != m_state.battle.attacker;
    const Army& own = army(seat);
    if (!m_state.upset || m_game.rulings().lateCombatHqs ||
        Muster(own, Reach(own, own.front, m_game.classic()), force(seat), defending ? Role::Defender : Role::Attacker)
            .completable())
        return ask(Step::Commit, seat);
    tell(seat, [&] { return event::FellApart{defending}; });
    if (!defending) {
        enter(Stage::BattleEnd, seat);
        return false;
    }
    const Places members = force(seat).members;
    for (const Place unit : members) {
        leaveForce(seat, unit);
        clearAwayIfKilled(seat, unit);
    }
    reassess(seat, members);
    breakThrough();
    return false;
}

void Referee::endCommitment() {
    const Seat seat = m_state.turn;
    const bool attacking = seat == m_state.battle.attacker;
    if (const Trigger trigger = attacking ? Trigger::Attack : Trigger::Defend; hears(trigger))
        spread({trigger, seat, doctrineInUse(seat)});
    setOffJoining(seat, force(seat).members - army(seat).in(Condition::Killed));
    enter(attacking ? Stage::Respond : Stage::Reserves, opponentOf(seat));
}

void Referee::setOffJoining(Seat seat, Places units) {
    setOffForEach(seat == m_state.battle.attacker ? Trigger::Attacks : Trigger::Defends, seat, units);
}

void Referee::breakThrough() {
    const Seat seat = m_state.battle.attacker;
    const Places living = force(seat).members - army(seat).in(Condition::Killed);
    // Only since HQs come before the defence can an enemy wipe out an attack that it lets through.
    if (living.empty() && !m_game.rulings().lateCombatHqs) {
        tell(seat, [] { return event::FellApart{false}; });
        return enter(Stage::BattleEnd, seat);
    }
    tell(seat, [&] { return event::BrokeThrough{mentionDoctrine(seat)}; });
    // Effects for this battle end first, so that those of the breakthrough last for the next one.
    expire(Duration::Battle);
    for (const Place unit : (living & army(seat).in(Condition::Ready)).onlyIf(m_game.options().breakthroughPins))
        army(seat).setCondition(unit, Condition::Pinned);
    setOff({Trigger::Breakthrough, seat, doctrineInUse(seat)});
    setOffForEach(Trigger::BreaksThrough, seat, living);
    closeBattle(false);
}

/// The forces stay until the abilities for the end of a battle are through.
void Referee::closeBattle(bool fought) {
    const Seat attacker = m_state.battle.attacker;
    enter(Stage::BattleEnd, attacker);
    constexpr TriggerMask atTheEnd = bitOf(Trigger::BattleEnd) | bitOf(Trigger::PhaseEnd) | bitOf(Trigger::BattleWon) |
                                     bitOf(Trigger::BattleLost) | bitOf(Trigger::HasFought) |
                                     bitOf(Trigger::HasAttacked) | bitOf(Trigger::HasDefended);
    if ((m_game.tables().triggers & atTheEnd) == 0) [[likely]]
        return;
    for (const Seat seat : {attacker, opponentOf(attacker)}) {
        const Places living = force(seat).members - army(seat).in(Condition::Killed);
        if (fought) {
            setOff({Trigger::BattleEnd, seat});
            setOff({Trigger::PhaseEnd, seat, noRef, noRef, Phase::Combat});
            const int lead = force(opponentOf(seat)).losses - force(seat).losses;
            if (const Trigger result = lead > 0 ? Trigger::BattleWon : Trigger::BattleLost; lead != 0 && hears(result))
                spread({result, seat, doctrineInUse(seat)});
            setOffForEach(Trigger::HasFought, seat, living);
        }
        setOffForEach(seat == attacker ? Trigger::HasAttacked : Trigger::HasDefended, seat, living);
    }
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
    forget(Period::ThisBattle);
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
    lift(seat, unit);
}

} // namespace orbat::hoi
