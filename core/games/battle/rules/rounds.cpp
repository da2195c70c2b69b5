#include "core/games/battle/names.h"
#include "core/games/battle/rules/referee.h"

#include <utility>

namespace orbat::battle {

State Game::start(std::uint64_t seed, Remarks* log) const {
    State state;
    state.random = Random(seed);
    Referee(*this, state, log).setUp();
    return state;
}

void Game::apply(State& state, Action action, Remarks* log) const {
    Referee(*this, state, log).take(action);
}

void Referee::setUp() {
    m_state.piles.deck = wholeDeck;
    for (const Seat seat : {blue, red}) {
        for (const Recruit& recruit : m_game.scenario().armies[seat].units) {
            m_position.units.push_back({.kind = recruit.kind,
                                        .owner = seat,
                                        .square = recruit.square,
                                        .facing = recruit.facing,
                                        .status = recruit.coin ? Status::Invigorated : Status::Static,
                                        .strength = static_cast<std::uint8_t>(recruit.strength),
                                        .coins = static_cast<std::uint8_t>(recruit.coin ? 1 : 0),
                                        .suit = recruit.coin.value_or(Suit::Clubs)});
            m_position.occupied.add(recruit.square);
        }
        drawToHand(seat, m_game.scenario().house.hand, "6.2");
    }
    beginRound();
}

void Referee::take(Action action) {
    switch (action.verb) {
    case Verb::Play:
        return play(action.target);
    case Verb::Rout:
        if (m_position.phase == Phase::AceCard)
            return routHeld();
        routUnseen(m_position.active, "5.2");
        return nextCommand();
    case Verb::Bonus:
        return useBonus(action.unit);
    case Verb::Take:
        return salvage(action.target);
    case Verb::Move:
    case Verb::Turn:
    case Verb::Fire:
    case Verb::Charge:
    case Verb::Rally:
        return order(action);
    case Verb::Repull:
        return pullForAttacker();
    case Verb::BreakOff:
        return breakOff();
    case Verb::Pass:
        return pass();
    }
}

void Referee::pass() {
    switch (m_position.phase) {
    case Phase::Drawn:
        note(m_position.active, "5.2",
             [&] { return msg("Battle", "%1 keeps the card.").arg(sideName(m_position.active)); });
        return ask(opponentOf(m_position.active), Phase::Answer);
    case Phase::Bonus:
        return endBonus();
    case Phase::Salvage:
        return salvage(noCard);
    case Phase::Orders:
        return endCommand();
    case Phase::Repull:
        return settleFight();
    default:
        m_state.held = noCard;
        return resume();
    }
}

void Referee::beginRound() {
    const std::array<CardMask, 2>& hands = m_state.piles.hands;
    if (hands[blue] == 0 && hands[red] == 0)
        return finish(Ending::Panic);
    ++m_position.round;
    if (m_log)
        m_log->push_back({.text = msg("Battle", "Round %1").arg(m_position.round), .heading = true});
    for (Unit& unit : m_position.units) {
        unit.moved = 0;
        unit.attacked = unit.fought = false;
    }
    if (hands[blue] != 0 && hands[red] != 0)
        return ask(blue, Phase::Command);
    const Seat empty = hands[blue] == 0 ? blue : red;
    if (drawToHand(empty, 1, "5.2") == noCard)
        return ask(opponentOf(empty), Phase::Answer);
    ask(empty, Phase::Drawn);
}

void Referee::play(CardId card) {
    const Seat seat = m_position.active;
    if (m_position.phase == Phase::Command) {
        if (seat == blue) {
            m_state.held = card;
            return ask(red, Phase::Command);
        }
        reveal(blue, std::exchange(m_state.held, noCard));
    }
    reveal(seat, card);
    if (m_position.phase == Phase::Drawn)
        return ask(opponentOf(seat), Phase::Answer);
    nextCommand();
}

void Referee::reveal(Seat seat, CardId card) {
    m_state.piles.hands[seat] &= ~bitAt(card);
    m_state.unseen[opponentOf(seat)] &= ~bitAt(card);
    m_position.commands[seat] = card;
    note(seat, m_position.phase == Phase::Command ? "5.1" : "5.2",
         [&] { return msg("Battle", "%1 plays %2.").arg(sideName(seat)).arg(cardName(card)); });
}

void Referee::nextCommand() {
    // Cards are numbered in the order in which they act, and `noCard` comes last.
    const Seat seat = m_position.commands[blue] <= m_position.commands[red] ? blue : red;
    const CardId card = m_position.commands[seat];
    if (card == noCard)
        return endRound();
    m_position.commander = seat;
    m_position.points = static_cast<std::uint8_t>(commandPoints(card));
    note(seat, "1.2", [&] {
        return msgPlural("Battle", "%1 commands with %2: %n point(s).")
            .count(m_position.points)
            .arg(sideName(seat))
            .arg(cardName(card));
    });
    beginBonus();
}

void Referee::endCommand() {
    m_position.discards.push_back(std::exchange(m_position.commands[m_position.commander], noCard));
    m_position.commander = nobody;
    m_position.points = 0;
    nextCommand();
}

void Referee::resume() {
    m_position.fight = {};
    std::array<bool, 2> stands{};
    for (const Unit& unit : m_position.units)
        stands[unit.owner] |= unit.unbroken();
    if (!stands[blue] || !stands[red])
        return finish(Ending::ArmyBroken);
    if (m_position.commander == nobody)
        return endRound();
    if (m_position.points == 0)
        return endCommand();
    ask(m_position.commander, Phase::Orders);
}

void Referee::endRound() {
    for (UnitId id = 0; id < m_position.units.size(); ++id)
        if (m_position.units[id].charged && !m_position.units[id].fought)
            return beginFight(id, 0);
    if (m_position.round >= m_game.scenario().house.rounds)
        return finish(Ending::RoundLimit);
    beginRound();
}

void Referee::finish(Ending ending) {
    m_position.phase = Phase::Over;
    m_position.ending = ending;
    if (m_log)
        m_log->push_back({resultText(m_game, m_game.view(m_state, blue)), ending == Ending::Panic ? "5.3" : "6.5"});
}

} // namespace orbat::battle
