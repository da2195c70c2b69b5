#include "core/games/battle/names.h"
#include "core/games/battle/rules/referee.h"

#include <algorithm>

namespace orbat::battle {

void Referee::beginBonus() {
    const Seat seat = m_position.commander;
    switch (rankOf(m_position.command())) {
    case Jack:
        routUnseen(seat, "1.3");
        break;
    case Queen:
        routTopDiscard(seat);
        break;
    case King:
        drawToHand(seat, m_state.piles.hands[seat] == 0 ? 3 : 1, "1.3");
        break;
    case LowJoker:
        drawToHand(seat, 1, "1.3");
        routTopDiscard(seat);
        break;
    case HighJoker:
        return m_position.discards.empty() ? salvage(noCard) : ask(seat, Phase::Salvage);
    default:
        if (std::any_of(m_position.units.begin(), m_position.units.end(),
                        [&](const Unit& unit) { return m_game.takesBonus(m_position, unit); }))
            return ask(seat, Phase::Bonus);
    }
    endBonus();
}

void Referee::useBonus(UnitId id) {
    if (rankOf(m_position.command()) < 10 || m_position.units[id].coins == 0)
        identify(id, "1.3");
    else
        restore(id, "1.3");
    endBonus();
}

void Referee::endBonus() {
    if (rankOf(m_position.command()) == Ace)
        m_state.held = drawToHand(m_position.commander, 1, "1.3");
    ask(m_position.commander, m_state.held == noCard ? Phase::Orders : Phase::AceCard);
}

void Referee::identify(UnitId id, std::string_view rule) {
    Unit& unit = m_position.units[id];
    if (unit.status == Status::Static)
        unit.facing = unit.locked()        ? facingTowards(unit.square, m_position.units[unit.lockedWith].square)
                      : unit.owner == blue ? Facing::North
                                           : Facing::South;
    unit.suit = suitOf(m_position.command());
    unit.coins = 1;
    unit.status = m_state.random.coin() ? Status::Invigorated : Status::Demoralized;
    note(unit.owner, rule, [&] {
        return msg("Battle", "%1 is identified (%2), and the toss leaves it %3.")
            .arg(unitName(m_position, id))
            .arg(coinName(unit.suit))
            .arg(statusName(unit.status));
    });
}

void Referee::restore(UnitId id, std::string_view rule) {
    const Unit before = m_position.units[id];
    m_position.units[id].status = Status::Invigorated;
    account(id, before, rule);
}

void Referee::relocate(Unit& unit, Square to) {
    m_position.occupied.remove(unit.square);
    unit.square = to;
    if (to != noSquare)
        m_position.occupied.add(to);
}

void Referee::order(Action action) {
    Unit& unit = m_position.units[action.unit];
    const int cost = action.verb == Verb::Move ? m_game.reach(m_position, unit, m_position.points).cost(action.target)
                     : action.verb == Verb::Rally ? unit.strength
                                                  : 1;
    m_position.points = static_cast<std::uint8_t>(m_position.points - cost);
    switch (action.verb) {
    case Verb::Move:
        unit.moved = static_cast<std::uint8_t>(unit.moved + cost);
        relocate(unit, action.target);
        note(unit.owner, "6.3", [&] {
            return msg("Battle", "%1 moves to %2.").arg(unitName(m_position, action.unit)).arg(squareCode(unit.square));
        });
        break;
    case Verb::Turn:
        unit.facing = facings[action.target];
        note(unit.owner, "6.3", [&] {
            return msg("Battle", "%1 turns %2.").arg(unitName(m_position, action.unit)).arg(facingName(unit.facing));
        });
        break;
    case Verb::Fire:
        fire(action.unit, action.target);
        break;
    case Verb::Charge:
        return charge(action.unit, action.target);
    default:
        if (unit.status == Status::Static)
            identify(action.unit, "2.4");
        else
            restore(action.unit, "2.4");
    }
    resume();
}

} // namespace orbat::battle
