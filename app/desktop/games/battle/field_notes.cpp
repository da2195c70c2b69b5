#include "app/common/text.h"
#include "app/desktop/games/battle/field_board.h"
#include "app/desktop/games/battle/staff_painter.h"
#include "core/games/battle/names.h"

namespace orbat::battle {

CanvasBoard::Goal FieldBoard::goal() const {
    const HouseRules& house = game().scenario().house;
    return {
        tr("Goal: have the higher score when play stops."),
        {tr("Your score is the pips of your unbroken units, plus %1 while one of them holds the flag, plus %2 for each card in your rout deck.")
             .arg(house.objectivePoints)
             .arg(house.routCardPoints),
         tr("Each card that you play gives points to move and attack with the units of its suit."),
         tr("Play stops when both hands are empty, when an army is broken, or after round %1.").arg(house.rounds)},
        QStringLiteral("6.5")};
}

QStringList FieldBoard::squareNote(Square square) const {
    const Scenario& scenario = game().scenario();
    const QString terrain = worded(terrainText(scenario.terrain[square], scenario.house));
    QStringList note{qs(squareCode(square)), terrain};
    if (const UnitId id = position().unitAt(square); id != noUnit) {
        const Unit& unit = position().units[id];
        const Profile& profile = scenario.house.of(unit.kind);
        note = {
            worded(unitName(position(), id)), worded(unitCondition(unit)),
            tr("Move left: %1 of %2. Range: %3.").arg(profile.move - unit.moved).arg(profile.move).arg(profile.range),
            terrain};
        if (unit.attacked)
            note.insert(3, worded(msg("Battle", "That unit has attacked in this round.")));
    }
    if (square == scenario.objective)
        note.append(tr("The objective: holding it scores %1.").arg(scenario.house.objectivePoints));
    for (const Seat seat : {blue, red})
        if (square == scenario.armies[seat].general)
            note.append(tr("The general's square (%1).").arg(seatName(seat)));
    return note;
}

void FieldBoard::inspectCard(CardId card) {
    const Message points = msgPlural("Battle", "%n point(s)").count(commandPoints(card));
    m_highlights.note = {worded(Message::joined({cardName(card), points}, ": ")),
                         suitOf(card) == Suit::Spades
                             ? tr("Activates every unit with a coin.")
                             : tr("Activates units with this coin: %1.").arg(worded(coinName(suitOf(card))))};
    if (const Message bonus = bonusText(card); !bonus.empty())
        m_highlights.note.append(worded(bonus));
    for (const Unit& unit : position().units)
        if (unit.owner == controller().viewer() && obeys(unit, card))
            m_highlights.activated.add(unit.square);
}

void FieldBoard::inspectAttacks(UnitId target) {
    for (const Action attack :
         {Action::fire(m_highlights.chosen, target), Action::charge(m_highlights.chosen, target)}) {
        if (!isLegal(attack))
            continue;
        const bool charge = attack.verb == Verb::Charge;
        m_highlights.note = {worded(unitName(position(), target)), worded(unitCondition(position().units[target]))};
        m_highlights.forecasts.push_back(
            {charge ? tr("Charge") : tr("Fire"), charge, attackOdds(game(), view(), attack)});
    }
}

QString FieldBoard::inspect() {
    FieldHighlights& lights = m_highlights;
    const Scenario& scenario = game().scenario();
    const QString& id = canvas().pointed();
    lights.pointed =
        id.startsWith("square-") ? parseSquare(id.section(u'-', 1).toStdString()).value_or(noSquare) : noSquare;
    lights.forecasts.clear();
    lights.activated = {};
    const UnitId pointedUnit = position().unitAt(lights.pointed);
    lights.gunner = lights.chosen != noUnit ? lights.chosen : pointedUnit;
    if (lights.gunner != noUnit && position().units[lights.gunner].status != Status::Invigorated)
        lights.gunner = noUnit;

    if (lights.pointed != noSquare || lights.chosen != noUnit)
        lights.note = squareNote(lights.pointed != noSquare ? lights.pointed : position().units[lights.chosen].square);
    else
        lights.note = {qs(scenario.name), qs(scenario.description),
                       tr("Point at a unit, a square, a card or the scores to read about them.")};
    if (id == u"score")
        lights.note = QStringList{goal().aim} + goal().details;
    for (const CardId card : lights.cards)
        if (id == cardId(card))
            inspectCard(card);

    if (isLegal(Action::plain(Verb::Repull))) {
        lights.note = {worded(unitName(position(), position().fight.attacker)) + ": " +
                       worded(cardName(position().fight.pull))};
        lights.forecasts = {
            {worded(game().describe(view(), Action::plain(Verb::Repull))), true, fightOdds(game(), view(), true)},
            {worded(game().describe(view(), Action::pass())), true, fightOdds(game(), view(), false)}};
    } else if (lights.targets.contains(lights.pointed) || m_target != noUnit) {
        inspectAttacks(m_target != noUnit ? m_target : pointedUnit);
    }
    lights.note.removeAll(QString());

    QStringList words = lights.pointed == noSquare ? lights.note : QStringList();
    if (lights.reach.all.contains(lights.pointed))
        words.append(worded(msgPlural("Battle", "That takes %n point(s).").count(lights.reach.cost(lights.pointed))));
    for (const Forecast& forecast : lights.forecasts)
        words.append(StaffPainter::inWords(forecast));
    return words.join(u' ');
}

} // namespace orbat::battle
