#include "core/games/hoi/rules/allowances.h"
#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {

Fault Legality::checkDoctrine(Action action) const {
    const bool attacking = action.verb == Verb::Attack;
    const CardId faced = attacking ? noCard : m_state.battle.forces[opponentOf(m_seat)].doctrine;
    const CardFacts& doctrine = m_game.facts(action.subject == noCard ? faced : action.subject);
    if (action.subject != noCard) {
        const Stack* stack = findStack(m_player.assets.doctrines, action.subject);
        if (!stack)
            return Fault::DoctrineNotInPlay;
        if (attacking != doctrine.canAttack())
            return attacking ? Fault::OnlyDefends : Fault::NotForDefence;
        if (!attacking && doctrine.defender.frontClasses != m_game.facts(faced).defender.frontClasses)
            return Fault::OtherSlotTypes;
        if (stack->used >= (m_game.options().doctrinesOnceARound ? stack->copies : capacity::uses))
            return Fault::DoctrineUsed;
        if (!covers(m_player.assets.available, price(action)))
            return Fault::TooDear;
    }
    const Role side = attacking ? Role::Attacker : Role::Defender;
    const SlotFacts& printed = attacking ? doctrine.attacker : doctrine.defender;
    const Places able = fitToFight(m_army, side);
    if (printed.frontCount == 0 || able.size() < printed.frontCount)
        return Fault::NoForce;
    const Muster muster(m_army, able, reach(), withAddedSlots(m_game, m_player.assets, printed), side);
    return muster.completable() ? Fault::None : Fault::NoForce;
}

Fault Legality::checkFighter(Place unit, UnitClass wanted) const {
    if (!m_army.occupied.has(unit))
        return Fault::NoSuchPiece;
    if (!m_army.units.has(unit))
        return Fault::NotAUnit;
    if (m_force.members.has(unit) || m_army.borrowed.has(unit))
        return Fault::AlreadyInBattle;
    if (!fitToFight(m_army, role()).has(unit)) {
        if (m_army[unit].isBanned(role() == Role::Defender ? Ban::Defending : Ban::Attacking))
            return Fault::Forbidden;
        if (role() == Role::Defender)
            return Fault::CannotDefend;
        if (m_army[unit].has(Trait::Obstacle))
            return Fault::Obstacle;
        return m_army[unit].condition != Condition::Ready ? Fault::NotReady : Fault::HasAttacked;
    }
    return fitting(m_army, wanted, role()).has(unit) ? Fault::None : Fault::WrongType;
}

Fault Legality::checkFighterInHand(CardId card, UnitClass wanted) const {
    if (!m_player.hand.contains(card))
        return Fault::NotInHand;
    const Piece unit = assessed(m_game, m_state, m_seat, card, noPlace);
    if (unit.types == 0)
        return Fault::NotAUnit;
    if (unit.isBanned(role() == Role::Defender ? Ban::Defending : Ban::Attacking))
        return Fault::Forbidden;
    if (role() == Role::Attacker && unit.has(Trait::Obstacle))
        return Fault::Obstacle;
    if (role() == Role::Attacker &&
        std::ranges::count(m_player.hand, card) <= std::ranges::count(m_player.attackedInHand, card))
        return Fault::HasAttacked;
    return fitsSlot(unit.types, unit.traits, wanted, role()) ? Fault::None : Fault::WrongType;
}

Fault Legality::checkCommit(Action action) const {
    if (action.detail >= m_force.slots.size())
        return Fault::Malformed;
    const Slot& slot = m_force.slots[action.detail];
    if (slot.filled())
        return Fault::SlotTaken;
    const auto escorted = [&](TypeMask types) {
        return spareEscorts(m_army, m_force) + escortsFrom(types, slot.wanted) >= 0 ? Fault::None : Fault::NoEscort;
    };
    if (action.verb == Verb::CommitFromHand) {
        if (!m_game.classic() && m_force.fromHand >= handReservesAllowed(m_game, m_player.assets))
            return Fault::NoHandReserves;
        if (const Fault fault = checkFighterInHand(action.subject, slot.wanted); fault != Fault::None)
            return fault;
        return m_army.occupied == Places::all() ? Fault::FieldFull : escorted(m_game.facts(action.subject).types);
    }
    const Place unit = action.subject;
    if (const Fault fault = checkFighter(unit, slot.wanted); fault != Fault::None)
        return fault;
    if (m_state.step == Step::Reserves)
        return m_game.classic() || m_army.front.has(unit) ? Fault::NotInReserve : escorted(m_army[unit].types);
    const Muster muster(m_army, reach(), m_force, role());
    if (!muster.candidates(action.detail).has(unit))
        return Fault::NotAtFront;
    if (muster.completableWith(unit, action.detail))
        return Fault::None;
    return needsEscort(m_army[unit].types, slot.wanted) ? Fault::NoEscort : Fault::DeadEnd;
}

Fault Legality::checkForce() const {
    for (const Slot& slot : m_force.slots)
        if (slot.front && !slot.filled())
            return Fault::SlotsOpen;
    return spareEscorts(m_army, m_force) < 0 ? Fault::NoEscort : Fault::None;
}

Fault Legality::checkSwap(Action action) const {
    const bool fromHand = action.verb == Verb::SwapFromHand;
    const Place outgoing = m_state.battle.swapper;
    if (fromHand && !m_army[outgoing].swapsWithHand)
        return Fault::NoHandSwap;
    const UnitClass wanted = m_force.slots[slotOf(m_force, outgoing)].wanted;
    const Fault fault = fromHand ? checkFighterInHand(action.subject, wanted) : checkFighter(action.subject, wanted);
    if (fault != Fault::None)
        return fault;
    const TypeMask types = fromHand ? m_game.facts(action.subject).types : m_army[action.subject].types;
    const int change = escortsFrom(types, wanted) - escortsFrom(m_army[outgoing].types, wanted);
    return spareEscorts(m_army, m_force) + change < 0 ? Fault::NoEscort : Fault::None;
}

Fault Legality::checkFire(Place unit) const {
    if (!m_force.members.has(unit))
        return Fault::NotInBattle;
    if (m_force.acting.has(unit))
        return Fault::AlreadyActing;
    if (m_army[unit].condition != Condition::Ready)
        return Fault::CannotAct;
    if (m_army[unit].isBanned(Ban::Acting))
        return Fault::Forbidden;
    return m_game.facts(m_army[unit].card).actsAt(m_state.battle.range) ? Fault::None : Fault::OutOfRange;
}

Fault Legality::checkTarget(Place unit) const {
    const Places allowed = m_state.aim.units;
    if (allowed.has(unit))
        return Fault::None;
    if (m_state.step == Step::Pick)
        return Fault::NotSelected;
    const Shot& shot = m_state.battle.shot();
    const Seat owner = opponentOf(shot.firer);
    const Army& army = m_state.players[owner].army;
    const Force& force = m_state.battle.forces[owner];
    if (!force.members.has(unit))
        return Fault::NotInBattle;
    if ((allowed & force.covering).any())
        return Fault::Covered;
    const bool unseen = owner != m_seat && army.faceDown.has(unit);
    return !unseen && (army[unit].types & shot.targets) == 0 ? Fault::Immune : Fault::NotValid;
}

} // namespace orbat::hoi
