#include "core/games/battle/game.h"

#include <algorithm>
#include <utility>

namespace orbat::battle {

Game::Game(Scenario scenario, OldRulings rulings)
    : m_scenario(std::move(scenario)), m_rulings(rulings), m_field(m_scenario) {}

std::optional<Outcome> Game::outcome(const State& state) const {
    const Position& position = state.position;
    if (position.phase != Phase::Over)
        return std::nullopt;
    const int lead = score(view(state, blue), blue) - score(view(state, blue), red);
    if (lead == 0)
        return Outcome{.capped = position.ending == Ending::RoundLimit, .rounds = position.round};
    return Outcome{.winner = lead > 0 ? blue : red, .rounds = position.round};
}

Score Game::scoreParts(const View& view, Seat side) const {
    Score parts{.rout = view.routSize(side) * m_scenario.house.routCardPoints};
    for (const Unit& unit : view.position().units) {
        if (unit.owner == side && unit.unbroken()) {
            parts.strength += unit.strength;
            parts.objective += unit.square == m_scenario.objective ? m_scenario.house.objectivePoints : 0;
        }
    }
    return parts;
}

Reach Game::reach(const Position& position, const Unit& unit, int points) const {
    return m_field.reach(unit.square, std::min(points, allowance(unit) - unit.moved), position.occupied);
}

bool Game::takesBonus(const Position& position, const Unit& unit) const {
    if (unit.owner != position.commander || unit.status == Status::Invigorated || unit.status == Status::Gone)
        return false;
    switch (rankOf(position.command())) {
    case 2:
        return unit.kind == UnitKind::Company;
    case 7:
        return isDomino(unit.kind) && unit.unbroken();
    case 10:
    case Ace:
        return m_field.sees(m_scenario.armies[unit.owner].general, unit.square) ||
               m_field.sees(m_scenario.objective, unit.square);
    default:
        return false;
    }
}

Pursuit Game::pursuitOf(const Position& position, const Unit& unit, Square attacker) const {
    SquareSet enemies;
    for (const Unit& other : position.units)
        if (other.owner != unit.owner && other.status != Status::Gone && !m_rulings.heedlessFlight)
            enemies.add(other.square);
    return {attacker, enemies, position.occupied, !m_rulings.heedlessFlight};
}

Flight Game::flight(const Position& position, const Unit& unit, Square attacker) const {
    return m_field.flight(unit.square, allowance(unit), pursuitOf(position, unit, attacker));
}

Flight Game::retreat(const Position& position, const Unit& unit, Square attacker, int move) const {
    Pursuit pursuit = pursuitOf(position, unit, attacker);
    const Flight fromAll = m_field.flight(unit.square, move, pursuit);
    pursuit.others = {};
    const Flight fromAttacker = m_field.flight(unit.square, move, pursuit);
    return fromAll.spent == fromAttacker.spent ? fromAll : fromAttacker;
}

Blow Game::blowOn(const Unit& unit, CardId pull, int ownStrength, int enemyStrength) const {
    Blow blow = blowOf(pull, unit.suit, ownStrength, enemyStrength);
    if (blow.rally && !m_rulings.noLastStand) {
        const bool wouldBreak = blow.moraleHit && unit.status != Status::Invigorated;
        const bool wouldDie = blow.loss && unit.strength == 1;
        blow.moraleHit = blow.moraleHit && !wouldBreak;
        blow.loss = blow.loss && !wouldDie;
        blow.lastStand = wouldBreak || wouldDie;
    }
    return blow;
}

bool Game::givesWay(const Position& position, const Unit& unit, Square charger) const {
    if (unit.status == Status::Broken)
        return flight(position, unit, charger).spent == allowance(unit);
    return unit.status == Status::Demoralized && retreat(position, unit, charger, allowance(unit)).spent > 0;
}

void Game::addOrders(const Position& position, UnitId unitId, ActionList& actions) const {
    const Unit& unit = position.units[unitId];
    if (canRally(unit, position.command()) && unit.strength <= position.points)
        actions.push_back(Action::rally(unitId));
    if (!obeys(unit, position.command()))
        return;
    if (unit.moved < allowance(unit))
        reach(position, unit, position.points).all.forEach([&](Square square) {
            actions.push_back(Action::move(unitId, square));
        });
    for (const int quarters : {1, 2, 3})
        actions.push_back(Action::turn(unitId, turned(unit.facing, quarters)));
    if (unit.attacked || unit.status != Status::Invigorated)
        return;

    const SquareSet inRange = m_field.fieldOfFire(unit.kind, unit.square, unit.facing) & position.occupied;
    const Square ahead = stepFrom(unit.square, unit.facing);
    if (inRange.empty() && !position.occupied.contains(ahead))
        return;
    for (UnitId targetId = 0; targetId < position.units.size(); ++targetId) {
        const Unit& target = position.units[targetId];
        if (target.owner == unit.owner || target.status == Status::Gone || target.locked())
            continue;
        if (inRange.contains(target.square))
            actions.push_back(Action::fire(unitId, targetId));
        if (target.square == ahead)
            actions.push_back(Action::charge(unitId, targetId));
    }
}

void Game::legalActions(const State& state, ActionList& actions) const {
    const Position& position = state.position;
    actions.clear();
    switch (position.phase) {
    case Phase::Command:
    case Phase::Drawn:
    case Phase::Answer:
        for (const CardId card : BitsOf(state.piles.hands[position.active]))
            actions.push_back(Action::play(card));
        if (position.phase != Phase::Command)
            actions.push_back(Action::plain(position.phase == Phase::Answer ? Verb::Rout : Verb::Pass));
        return;
    case Phase::Bonus:
        for (UnitId unit = 0; unit < position.units.size(); ++unit)
            if (takesBonus(position, position.units[unit]))
                actions.push_back(Action::bonus(unit));
        break;
    case Phase::AceCard:
        actions.push_back(Action::plain(Verb::Rout));
        break;
    case Phase::Salvage:
        for (const CardId card : position.discards)
            actions.push_back(Action::take(card));
        break;
    case Phase::Orders:
        for (UnitId unit = 0; unit < position.units.size(); ++unit)
            if (position.units[unit].owner == position.active)
                addOrders(position, unit, actions);
        break;
    case Phase::Repull:
        actions.push_back(Action::plain(Verb::Repull));
        break;
    case Phase::BreakOff:
        actions.push_back(Action::plain(Verb::BreakOff));
        break;
    case Phase::Over:
        return;
    }
    actions.push_back(Action::pass());
}

} // namespace orbat::battle
