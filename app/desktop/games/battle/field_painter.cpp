#include "app/desktop/games/battle/field_painter.h"

#include "app/desktop/games/battle/field_pieces.h"

namespace orbat::battle {
namespace {

QColor fireColor(const Easel& easel) {
    return easel.themed(0xc92a3c, 0xff6b6b);
}

} // namespace

void FieldPainter::paint() const {
    m_easel.panel(m_layout.map);
    paintGround(m_easel, m_game.scenario(), m_layout);
    paintLegend();
    paintLights();
    paintUnits();
    paintLines();
}

void FieldPainter::paintGround(const Easel& easel, const Scenario& scenario, const FieldLayout& layout) {
    for (int row = 0; row < scenario.rows; ++row)
        for (int column = 0; column < scenario.columns; ++column)
            paintTerrain(easel, layout.square(squareAt(column, row)), scenario.terrain[squareAt(column, row)],
                         (row + column) % 2 == 1);
    const auto mark = [&](Square square, const char* glyph, const QColor& color) {
        const QRectF area = layout.square(square);
        easel.box(grown(area, -1.5), Qt::transparent, QPen(color, 1.6, Qt::DashLine), 2);
        easel.glyph(glyph, area.topLeft() + QPointF(0.19, 0.19) * layout.cell, 0.27 * layout.cell, color);
    };
    for (const Seat seat : {blue, red})
        mark(scenario.armies[seat].general, "star", sideInk(seat, easel.dark));
    mark(scenario.objective, "flag", easel.themed(0x6b2fa0, 0xd3a8ff));
}

void FieldPainter::paintLegend() const {
    const Lettering style{11, m_easel.muted, false, Qt::AlignHCenter};
    for (int column = 0; column < m_game.scenario().columns; ++column)
        m_easel.text({m_layout.square(squareAt(column, 0)).bottomLeft(), QSizeF(m_layout.cell, 16)},
                     QChar(u'a' + column), style);
    for (int row = 0; row < m_game.scenario().rows; ++row)
        m_easel.text({m_layout.square(squareAt(0, row)).topLeft() - QPointF(17, 0), QSizeF(16, m_layout.cell)},
                     QString::number(row + 1), style);
}

void FieldPainter::paintLights() const {
    if (m_highlights.gunner != noUnit) {
        const Unit& unit = m_position.units[m_highlights.gunner];
        m_game.field().fieldOfFire(unit.kind, unit.square, unit.facing).forEach([&](Square square) {
            m_easel.painter.fillRect(m_layout.square(square),
                                     QBrush(faded(fireColor(m_easel), 0.45), Qt::BDiagPattern));
        });
    }
    m_highlights.reach.all.forEach([&](Square square) {
        const QRectF area = m_layout.square(square);
        m_easel.box(grown(area, -2), faded(m_easel.light, square == m_highlights.pointed ? 0.5 : 0.2),
                    QPen(faded(m_easel.light, 0.7), 1), 4);
        m_easel.disc(area.center(), 9, m_easel.paper, QPen(m_easel.light, 1.5));
        m_easel.text(area, QString::number(m_highlights.reach.cost(square)), {12, {}, true, Qt::AlignHCenter});
    });
    (m_highlights.activated.empty() ? m_highlights.ready : m_highlights.activated).forEach([&](Square square) {
        const bool chosen = m_highlights.chosen != noUnit && m_position.units[m_highlights.chosen].square == square;
        m_easel.box(grown(m_layout.square(square), -1.5), faded(m_easel.light, chosen ? 0.65 : 0.1),
                    QPen(m_easel.light, chosen ? 3 : 2), 5);
    });
    m_highlights.targets.forEach([&](Square square) {
        m_easel.box(grown(m_layout.square(square), -1.5), faded(fireColor(m_easel), 0.25),
                    QPen(fireColor(m_easel), 2.5), 5);
    });
}

void FieldPainter::paintUnits() const {
    for (UnitId id = 0; id < m_position.units.size(); ++id) {
        const Unit& earlier = m_before.units[id];
        const bool gone = m_position.units[id].status == Status::Gone;
        if (earlier.status == Status::Gone || (gone && m_glide >= 1))
            continue;
        const Unit& unit = gone ? earlier : m_position.units[id];
        const QRectF from = m_layout.square(earlier.square);
        m_easel.painter.setOpacity(gone ? 1 - m_glide : 1);
        paintUnit(m_easel, from.translated((m_layout.square(unit.square).center() - from.center()) * m_glide), unit,
                  id);
    }
    m_easel.painter.setOpacity(1);

    for (const Unit& unit : m_position.units) {
        if (!unit.charged)
            continue;
        const QPointF clash = (m_layout.square(unit.square).center() +
                               m_layout.square(m_position.units[unit.lockedWith].square).center()) /
                              2;
        m_easel.disc(clash, 0.17 * m_layout.cell, QColor(0x1c1d21), QPen(Qt::white, 1.2));
        m_easel.glyph("swords", clash, 0.23 * m_layout.cell, Qt::white);
    }
}

void FieldPainter::paintLines() const {
    if (const std::optional<Action>& last = m_highlights.lastAction; last)
        paintArrow(m_highlights.lastFrom, m_highlights.lastTo,
                   last->verb == Verb::Move ? QPen(faded(m_easel.ink, 0.45), 2, Qt::DotLine) : QPen(m_easel.ink, 2.2));
    m_highlights.targets.forEach([&](Square square) {
        paintArrow(m_position.units[m_highlights.chosen].square, square,
                   QPen(fireColor(m_easel), square == m_highlights.pointed ? 3 : 1.8, Qt::DashLine));
    });
}

void FieldPainter::paintArrow(Square from, Square to, const QPen& pen) const {
    const QLineF whole(m_layout.square(from).center(), m_layout.square(to).center());
    const double margin = 0.33 * m_layout.cell / whole.length();
    const QLineF shaft(whole.pointAt(margin), whole.pointAt(1 - margin));
    m_easel.painter.setPen(pen);
    m_easel.painter.drawLine(shaft);
    m_easel.painter.setPen(Qt::NoPen);
    m_easel.painter.setBrush(pen.color());
    m_easel.painter.drawPolygon(QPolygonF{whole.pointAt(1 - 0.85 * margin),
                                          shaft.p2() + QLineF::fromPolar(9, shaft.angle() + 148).p2(),
                                          shaft.p2() + QLineF::fromPolar(9, shaft.angle() - 148).p2()});
}

} // namespace orbat::battle
