#include "app/desktop/games/battle/field_board.h"

#include "app/common/text.h"
#include "app/desktop/games/battle/field_painter.h"
#include "app/desktop/games/battle/field_pieces.h"
#include "app/desktop/games/battle/staff_painter.h"
#include "app/desktop/style/icons.h"
#include "core/games/battle/names.h"

#include <QPushButton>
#include <QShortcut>

#include <algorithm>

namespace orbat::battle {
namespace {

Action otherChoice(Phase phase) {
    return Action::plain(phase == Phase::Repull     ? Verb::Repull
                         : phase == Phase::BreakOff ? Verb::BreakOff
                                                    : Verb::Rout);
}

constexpr bool isAttack(Action action) {
    return action.verb == Verb::Fire || action.verb == Verb::Charge;
}

} // namespace

FieldBoard::FieldBoard(MatchController& controller) : CanvasBoard(controller, FieldLayout::least) {
    canvas().setAccessibleName(qs(game().scenario().name));
    m_fire = addButton("board-fire", Qt::Key_F, [this] { attempt(Action::fire(m_highlights.chosen, m_target)); });
    m_charge = addButton("board-charge", Qt::Key_C, [this] { attempt(Action::charge(m_highlights.chosen, m_target)); });
    m_rally = addButton("board-rally", Qt::Key_I, [this] { attempt(Action::rally(m_highlights.chosen)); });
    constexpr std::array arrows{std::pair{"up", Qt::Key_Up}, std::pair{"right", Qt::Key_Right},
                                std::pair{"down", Qt::Key_Down}, std::pair{"left", Qt::Key_Left}};
    for (const Facing facing : {Facing::West, Facing::North, Facing::South, Facing::East}) {
        const auto index = static_cast<std::size_t>(facing);
        QPushButton* button = m_turns[index] =
            addButton("board-turn-" + qs(spell(facing)), Qt::SHIFT | arrows[index].second,
                      [this, facing] { attempt(Action::turn(m_highlights.chosen, facing)); });
        button->setIcon(icon(arrows[index].first));
        button->setAccessibleName(worded(msg("Battle", "Turn %1").arg(facingName(facing))));
        button->setToolTip(QStringLiteral("%1 (%2)").arg(button->accessibleName(), button->toolTip()));
    }
    m_other = addButton("board-other", Qt::Key_A, [this] { attempt(otherChoice(position().phase)); });
    m_pass = addButton("board-pass", Qt::Key_E, [this] { attempt(Action::pass()); });
    connect(new QShortcut(Qt::Key_N, this), &QShortcut::activated, this, &FieldBoard::chooseNextUnit);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, [this] { chooseUnit(noUnit); });
}

QString FieldBoard::seatName(Seat seat) const {
    return worded(sideName(seat));
}

QString FieldBoard::outcomeDetail(const Outcome& /*outcome*/) const {
    return worded(resultText(game(), view()));
}

QColor FieldBoard::seatColor(Seat seat) const {
    return sideInk(seat, Colors::of(palette()).dark);
}

QString FieldBoard::squareId(Square square) {
    return "square-" + qs(squareCode(square));
}

QString FieldBoard::cardId(CardId card) {
    return "card-" + qs(cardCode(card));
}

bool FieldBoard::isLegal(Action action) const {
    return std::find(m_legal.begin(), m_legal.end(), action) != m_legal.end();
}

void FieldBoard::attempt(Action action) {
    controller().play(action);
}

void FieldBoard::chooseCard(CardId card) {
    attempt(position().phase == Phase::Salvage ? Action::take(card) : Action::play(card));
}

void FieldBoard::chooseUnit(UnitId id) {
    m_highlights.chosen = id;
    m_target = noUnit;
    rearrange();
}

void FieldBoard::chooseNextUnit() {
    const std::size_t count = position().units.size();
    const UnitId current =
        m_highlights.chosen != noUnit ? m_highlights.chosen : position().unitAt(m_highlights.pointed);
    for (std::size_t step = 0; step < count; ++step) {
        const auto id = static_cast<UnitId>(((current == noUnit ? 0U : current + 1U) + step) % count);
        if (const Square square = position().units[id].square; m_highlights.ready.contains(square)) {
            chooseUnit(position().phase == Phase::Orders ? id : noUnit);
            return lead(squareId(square));
        }
    }
}

void FieldBoard::chooseSquare(Square square) {
    const UnitId id = position().unitAt(square);
    const UnitId chosen = m_highlights.chosen;
    if (id != noUnit && position().phase == Phase::Bonus)
        return attempt(Action::bonus(id));
    if (id != noUnit && m_highlights.ready.contains(square))
        return chooseUnit(id == chosen ? noUnit : id);
    if (id != noUnit && (chosen == noUnit || position().units[id].owner == controller().viewer())) {
        // The unit has no legal order. Trying the likeliest one shows the user why.
        const Unit& unit = position().units[id];
        return attempt(unit.status == Status::Static || unit.status == Status::Broken
                           ? Action::rally(id)
                           : Action::turn(id, turned(unit.facing, 1)));
    }
    if (chosen == noUnit)
        return;
    if (id == noUnit)
        return attempt(Action::move(chosen, square));
    const bool charges = isLegal(Action::charge(chosen, id));
    if (charges && isLegal(Action::fire(chosen, id))) {
        m_target = id;
        return rearrange();
    }
    attempt(charges || game().scenario().house.of(position().units[chosen].kind).range == 0 ? Action::charge(chosen, id)
                                                                                            : Action::fire(chosen, id));
}

void FieldBoard::followLastMove() {
    m_highlights.lastAction.reset();
    const std::size_t moves = match().position();
    const Action* last = moves > 0 ? match().moveAt(moves - 1).as<Action>() : nullptr;
    if (!last || (last->verb != Verb::Move && !isAttack(*last)))
        return;
    const auto units = match().stateAt(moves - 1).position.units;
    m_highlights.lastAction = *last;
    m_highlights.lastFrom = units[last->unit].square;
    m_highlights.lastTo = isAttack(*last) ? units[last->target].square : last->target;
}

void FieldBoard::follow() {
    m_legal = controller().canAct() ? match().legalActions() : std::vector<Action>();
    m_target = noUnit;
    followLastMove();
    const std::optional<Action> hint = m_legal.empty() ? std::nullopt : controller().hintedAction<Action>();
    UnitId& chosen = m_highlights.chosen;
    if (hint && namesUnit(hint->verb))
        chosen = hint->unit;
    if (position().phase != Phase::Orders || std::none_of(m_legal.begin(), m_legal.end(), [&](Action action) {
            return namesUnit(action.verb) && action.unit == chosen;
        }))
        chosen = noUnit;

    const Action first = hint.value_or(m_legal.empty() ? Action::pass() : m_legal.front());
    if (first.verb == Verb::Play || first.verb == Verb::Take)
        lead(cardId(first.target));
    else if (hint && (hint->verb == Verb::Move || isAttack(*hint)))
        lead(squareId(isAttack(*hint) ? position().units[hint->target].square : hint->target));
    else if (namesUnit(first.verb))
        lead(squareId(position().units[chosen == noUnit ? first.unit : chosen].square));
}

void FieldBoard::arrangeLights() {
    FieldHighlights& lights = m_highlights;
    lights.ready = lights.targets = {};
    lights.reach = {};
    lights.litCards = 0;
    for (const Action action : m_legal) {
        if (action.verb == Verb::Play || action.verb == Verb::Take)
            lights.litCards |= bitAt(action.target);
        if (namesUnit(action.verb))
            lights.ready.add(position().units[action.unit].square);
        if (isAttack(action) && action.unit == lights.chosen)
            lights.targets.add(position().units[action.target].square);
    }
    if (lights.chosen != noUnit && obeys(position().units[lights.chosen], position().command()))
        lights.reach = game().reach(position(), position().units[lights.chosen], position().points);
    lights.cards.clear();
    for (const CardId card : BitsOf(lights.litCards != 0 ? lights.litCards : view().hand()))
        lights.cards.push_back(card);
}

void FieldBoard::arrangeButtons() {
    const UnitId chosen = m_highlights.chosen;
    bool turns = false;
    for (const Facing facing : facings)
        turns = turns || isLegal(Action::turn(chosen, facing));
    for (const Facing facing : facings) {
        m_turns[static_cast<std::size_t>(facing)]->setVisible(turns);
        m_turns[static_cast<std::size_t>(facing)]->setEnabled(isLegal(Action::turn(chosen, facing)));
    }
    offer(m_fire, m_target != noUnit ? tr("Fire") : QString());
    offer(m_charge, m_target != noUnit ? tr("Charge") : QString());
    QString rally;
    if (isLegal(Action::rally(chosen))) {
        const Unit& unit = position().units[chosen];
        rally = QStringLiteral("%1 (%2)")
                    .arg(worded(unit.status == Status::Static ? msg("Battle", "Identify") : msg("Battle", "Restore")))
                    .arg(unit.strength);
    }
    offer(m_rally, rally);
    for (const auto& [button, action] :
         {std::pair{m_other, otherChoice(position().phase)}, std::pair{m_pass, Action::pass()}})
        offer(button, isLegal(action) ? worded(game().describe(view(), action)) : QString());
    setPrompt(m_target != noUnit ? tr("Fire or charge?") : worded(prompt(view())));
}

void FieldBoard::arrange() {
    const Scenario& scenario = game().scenario();
    m_layout = FieldLayout(scenario, canvas().extent());
    arrangeLights();
    std::vector<Spot> spots;
    for (int row = 0; row < scenario.rows; ++row) {
        for (int column = 0; column < scenario.columns; ++column) {
            const Square square = squareAt(column, row);
            spots.push_back({squareId(square), m_layout.square(square), squareNote(square).join(u' '),
                             [this, square] { chooseSquare(square); }});
        }
    }
    const int count = static_cast<int>(m_highlights.cards.size());
    for (int index = 0; const CardId card : m_highlights.cards) {
        QRectF area = m_layout.card(index, count);
        if (++index < count) // The next card covers a part of this one.
            area.setRight(std::min(area.right(), m_layout.card(index, count).left()));
        spots.push_back({cardId(card), area, worded(cardName(card)), [this, card] { chooseCard(card); }});
    }
    spots.push_back(
        {"score", m_layout.standings,
         worded(Message::joined({standingText(game(), view(), blue), standingText(game(), view(), red)}, "; ")),
         [this] { Q_EMIT ruleRequested(goal().rule); }});
    spots.push_back({"house", m_layout.house, StaffPainter::houseRulesText(), [this] { Q_EMIT ruleRequested("6.1"); }});
    canvas().setSpots(std::move(spots));
    arrangeButtons();
}

void FieldBoard::draw(Easel& easel) const {
    FieldPainter(easel, game(), position(), m_layout, m_highlights, match().stateAt(glideOrigin()).position, glide())
        .paint();
    StaffPainter(easel, game(), view(), m_layout, m_highlights).paint();
}

} // namespace orbat::battle
