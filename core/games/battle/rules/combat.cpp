#include "core/games/battle/names.h"
#include "core/games/battle/rules/referee.h"

namespace orbat::battle {

void Referee::fire(UnitId firerId, UnitId targetId) {
    Unit& firer = m_position.units[firerId];
    Unit& target = m_position.units[targetId];
    firer.attacked = true;
    note(firer.owner, "3.1", [&] {
        return msg("Battle", "%1 fires at %2.").arg(unitName(m_position, firerId)).arg(unitName(m_position, targetId));
    });

    // Another pull can do the firer no harm, so it is taken unasked.
    int loss = fireLoss(pull(firerId, "3.1"), firer.strength);
    for (int left = static_cast<int>(target.aspectFrom(firer.square)); loss == 0 && left > 0; --left)
        loss = fireLoss(pull(firerId, "2.5"), firer.strength);
    if (loss == 0)
        return note(firer.owner, "3.1", [] { return msg("Battle", "The shot misses."); });

    Unit before = target;
    target.lose(loss);
    account(targetId, before, "3.1");
    if (target.status == Status::Gone || !shakes(pull(targetId, "3.2"), target.suit))
        return;
    before = target;
    target.takeMoraleHit();
    account(targetId, before, "2.3");
    if (target.status == Status::Broken)
        flee(targetId, firer.square);
}

void Referee::charge(UnitId attackerId, UnitId defenderId) {
    Unit& attacker = m_position.units[attackerId];
    Unit& defender = m_position.units[defenderId];
    attacker.attacked = true;
    note(attacker.owner, "4.1", [&] {
        return msg("Battle", "%1 charges %2.")
            .arg(unitName(m_position, attackerId))
            .arg(unitName(m_position, defenderId));
    });

    const bool givesWay = m_game.givesWay(m_position, defender, attacker.square);
    if (defender.status == Status::Broken)
        flee(defenderId, attacker.square);
    else if (givesWay)
        retreat(defenderId, attacker.square, m_game.allowance(defender), "4.4");
    if (givesWay)
        return resume();

    attacker.lockedWith = defenderId;
    attacker.charged = true;
    defender.lockedWith = attackerId;
    beginFight(attackerId, m_game.impetus(attacker));
}

void Referee::beginFight(UnitId attackerId, int impetus) {
    Unit& attacker = m_position.units[attackerId];
    const int pulls = 1 + static_cast<int>(m_position.units[attacker.lockedWith].aspectFrom(attacker.square));
    attacker.fought = true;
    m_position.fight = {attackerId, attacker.lockedWith, static_cast<std::uint8_t>(impetus),
                        static_cast<std::uint8_t>(pulls)};
    if (m_position.commander == nobody)
        note(attacker.owner, "4.3", [&] {
            return msg("Battle", "%1 and %2 fight on.")
                .arg(unitName(m_position, attackerId))
                .arg(unitName(m_position, attacker.lockedWith));
        });
    if (impetus > 0)
        note(attacker.owner, "4.2", [&] {
            return msg("Battle", "Its unused move raises its strength to %1.").arg(attacker.strength + impetus);
        });
    pullForAttacker();
}

void Referee::pullForAttacker() {
    Fight& fight = m_position.fight;
    const Unit& attacker = m_position.units[fight.attacker];
    const Unit& defender = m_position.units[fight.defender];
    fight.pull = pull(fight.attacker, fight.pull == noCard ? "4.1" : "2.5");
    --fight.pullsLeft;
    if (fight.pullsLeft > 0 &&
        m_game.blowOn(attacker, fight.pull, attacker.strength + fight.impetus, defender.strength).fails())
        return ask(attacker.owner, Phase::Repull);
    settleFight();
}

void Referee::settleFight() {
    const Fight& fight = m_position.fight;
    const std::array ids{fight.attacker, fight.defender};
    const std::array before{m_position.units[ids[0]], m_position.units[ids[1]]};
    const std::array strengths{before[0].strength + fight.impetus, int{before[1].strength}};
    const std::array pulls{fight.pull, pull(fight.defender, "4.1")};

    std::array<bool, 2> holds{};
    for (const std::size_t side : {0U, 1U}) {
        Unit& unit = m_position.units[ids[side]];
        const Blow blow = m_game.blowOn(unit, pulls[side], strengths[side], strengths[1 - side]);
        unit.suffer(blow);
        if (blow.lastStand)
            note(unit.owner, "4.1",
                 [&] { return msg("Battle", "%1 makes a last stand.").arg(unitName(m_position, ids[side])); });
        if (before[side].status == Status::Static && unit.status == Status::Invigorated)
            unit.facing = facingTowards(unit.square, before[1 - side].square);
        holds[side] = unit.unbroken();
        account(ids[side], before[side], "4.1");
        if (unit.status == Status::Broken)
            flee(ids[side], before[1 - side].square);
    }
    if (holds[0] && holds[1])
        return offerBreakOff();

    unlock();
    for (const std::size_t side : {0U, 1U}) {
        const Square won = before[1 - side].square;
        if (!holds[side] || m_position.occupied.contains(won))
            continue;
        relocate(m_position.units[ids[side]], won);
        note(before[side].owner, "4.3", [&] {
            return msg("Battle", "%1 moves to %2.").arg(unitName(m_position, ids[side])).arg(squareCode(won));
        });
    }
    resume();
}

void Referee::offerBreakOff() {
    for (const UnitId id : {m_position.fight.attacker, m_position.fight.defender}) {
        const Unit& unit = m_position.units[id];
        const Unit& enemy = m_position.units[unit.lockedWith];
        if (unit.kind == UnitKind::Troop && unit.status != Status::Static && enemy.kind != UnitKind::Troop &&
            m_game.retreat(m_position, unit, enemy.square, m_game.allowance(unit) / 2).spent > 0)
            return ask(unit.owner, Phase::BreakOff);
    }
    resume();
}

void Referee::breakOff() {
    const Fight& fight = m_position.fight;
    const UnitId id = m_position.units[fight.attacker].kind == UnitKind::Troop ? fight.attacker : fight.defender;
    const Unit& troop = m_position.units[id];
    retreat(id, m_position.units[troop.lockedWith].square, m_game.allowance(troop) / 2, "4.3");
    unlock();
    resume();
}

void Referee::unlock() {
    for (const UnitId id : {m_position.fight.attacker, m_position.fight.defender}) {
        m_position.units[id].lockedWith = noUnit;
        m_position.units[id].charged = false;
    }
}

void Referee::flee(UnitId id, Square threat) {
    Unit& unit = m_position.units[id];
    const Flight flight = m_game.flight(m_position, unit, threat);
    if (flight.spent < m_game.allowance(unit)) {
        unit.standAsStatic();
        return note(unit.owner, "2.3", [&] {
            return msg("Battle", "%1 cannot flee, and stands as a static unit.").arg(unitName(m_position, id));
        });
    }
    relocate(unit, flight.end);
    unit.facing = flight.facing;
    note(unit.owner, "2.3",
         [&] { return msg("Battle", "%1 flees to %2.").arg(unitName(m_position, id)).arg(squareCode(unit.square)); });
}

void Referee::retreat(UnitId id, Square threat, int move, std::string_view rule) {
    Unit& unit = m_position.units[id];
    relocate(unit, m_game.retreat(m_position, unit, threat, move).end);
    note(unit.owner, rule, [&] {
        return msg("Battle", "%1 retreats to %2.").arg(unitName(m_position, id)).arg(squareCode(unit.square));
    });
}

void Referee::account(UnitId id, const Unit& before, std::string_view rule) {
    Unit& unit = m_position.units[id];
    if (unit.strength != before.strength)
        note(unit.owner, rule, [&] {
            return msg("Battle", "%1 loses %2 strength.")
                .arg(unitName(m_position, id))
                .arg(before.strength - unit.strength);
        });
    if (unit.status != before.status)
        note(unit.owner, rule,
             [&] { return msg("Battle", "%1 is %2.").arg(unitName(m_position, id)).arg(statusName(unit.status)); });
    else if (unit.coins != before.coins)
        note(unit.owner, rule, [&] {
            return msgPlural("Battle", "%1 now has %n coin(s).").count(unit.coins).arg(unitName(m_position, id));
        });
    if (unit.status == Status::Gone)
        relocate(unit, noSquare);
}

} // namespace orbat::battle
