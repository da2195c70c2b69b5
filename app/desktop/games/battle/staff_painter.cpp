#include "app/desktop/games/battle/staff_painter.h"

#include "app/common/text.h"
#include "app/desktop/games/battle/field_pieces.h"
#include "core/games/battle/names.h"

#include <QLocale>

#include <algorithm>

namespace orbat::battle {
namespace {

struct OddsRow {
    QString label;
    double attacker;
    double target;
};

std::vector<OddsRow> rowsOf(const Forecast& forecast) {
    const Toll& own = forecast.odds.attacker;
    const Toll& enemy = forecast.odds.target;
    std::vector<OddsRow> rows{{StaffPainter::tr("Loses strength"), 1 - own.losses[0], 1 - enemy.losses[0]},
                              {StaffPainter::tr("Morale hit"), own.moraleHit, enemy.moraleHit},
                              {StaffPainter::tr("Broken or gone"), own.out, enemy.out}};
    if (forecast.mutual)
        rows.push_back({StaffPainter::tr("Gains morale"), own.rally, enemy.rally});
    return rows;
}

QString headingOf(const Forecast& forecast) {
    const std::array aspects{StaffPainter::tr("front"), StaffPainter::tr("flank"), StaffPainter::tr("rear")};
    return QStringLiteral("%1 (%2)").arg(forecast.title, aspects[static_cast<std::size_t>(forecast.odds.aspect)]);
}

QString givesWayText() {
    return StaffPainter::tr("The target will give way without a fight.");
}

} // namespace

QString StaffPainter::houseRulesText() {
    return tr("The field, armies, movement and scoring follow Orbat's house rules.");
}

QString StaffPainter::inWords(const Forecast& forecast) {
    QStringList parts{headingOf(forecast)};
    if (forecast.odds.givesWay)
        return parts.front() + ". " + givesWayText();
    for (const OddsRow& row : rowsOf(forecast)) {
        const QString target = tr("Target") + u' ' + chanceText(row.target);
        parts.append(row.label + ": " +
                     (forecast.mutual ? tr("Attacker") + u' ' + chanceText(row.attacker) + ", " + target : target));
    }
    return parts.join(". ");
}

void StaffPainter::paint() const {
    paintHand();
    m_easel.panel(m_layout.standings);
    QRectF row = m_layout.standings.adjusted(6, 5, -6, 0);
    row.setHeight(54);
    paintStanding(red, row);
    paintStanding(blue, row.translated(0, 54));
    paintPiles();
    paintInspector();

    m_easel.panel(m_layout.house);
    const QRectF inside = m_layout.house.adjusted(10, 2, -8, -2);
    const Lettering style{11, m_easel.muted};
    m_easel.paragraph(
        inside.adjusted(
            0, std::max(0.0, inside.height() - m_easel.heightOf(houseRulesText(), inside.width(), style)) / 2, 0, 0),
        houseRulesText(), style);
}

void StaffPainter::paintHand() const {
    m_easel.panel(m_layout.hand);
    const bool salvage = m_position.phase == Phase::Salvage && m_highlights.litCards != 0;
    const QRectF label(m_layout.hand.left() + 10, m_layout.hand.top() + 19, 82, 20);
    m_easel.text(label, salvage ? tr("Discards") : worded(msg("Battle", "Your hand")), {13, {}, true});
    m_easel.text(label.translated(0, 19), worded(sideName(m_view.seat())), {12, sideInk(m_view.seat(), m_easel.dark)});
    for (int index = 0; const CardId card : m_highlights.cards) {
        const QRectF area = m_layout.card(index++, static_cast<int>(m_highlights.cards.size()));
        const bool held = card == m_view.held();
        if (hasBit(m_highlights.litCards, card) || held)
            m_easel.box(grown(area, held ? 3.5 : 2), held ? sideInk(m_view.seat(), m_easel.dark) : m_easel.light);
        paintCard(m_easel, area, card);
    }
}

void StaffPainter::paintStanding(Seat seat, const QRectF& row) const {
    const QColor color = sideInk(seat, m_easel.dark);
    if (m_position.active == seat && m_position.phase != Phase::Over)
        m_easel.box(row, faded(color, 0.13));
    const Score score = m_game.scoreParts(m_view, seat);
    const QRectF total(row.left() + 2, row.top() + 4, 44, 31);
    m_easel.text(total, QString::number(score.total()), {24, color, true, Qt::AlignHCenter});
    m_easel.text({total.bottomLeft(), QSizeF(total.width(), 15)}, tr("Score"),
                 {11, m_easel.muted, false, Qt::AlignHCenter});
    const QRectF name(row.left() + 50, row.top() + 1, row.width() - 94, 20);
    m_easel.text(name, worded(sideName(seat)), {13, color, true});
    m_easel.text(name.translated(0, 17),
                 tr("%1 pips + %2 flag + %3 rout").arg(score.strength).arg(score.objective).arg(score.rout), {11});
    m_easel.text(name.translated(0, 32),
                 tr("Hand %1, rout deck %2").arg(m_view.handSize(seat)).arg(m_view.routSize(seat)),
                 {11, m_easel.muted});
    if (m_position.commander == seat)
        m_easel.text(name.adjusted(56, 0, 0, 0),
                     worded(msgPlural("Battle", "%n point(s) to spend").count(m_position.points)),
                     {13, {}, true, Qt::AlignRight});

    const QRectF card(row.right() - 38, row.top() + 3, 34, 48);
    if (m_position.commands[seat] != noCard ||
        (seat == blue && m_position.phase == Phase::Command && m_position.active == red))
        paintCard(m_easel, card, m_position.commands[seat]);
    else
        m_easel.box(card, Qt::transparent, QPen(m_easel.line, 1, Qt::DashLine), 3);
}

void StaffPainter::paintPiles() const {
    const QRectF& panel = m_layout.piles;
    m_easel.panel(panel);
    const QRectF line(panel.left() + 10, panel.top() + 6, panel.width() - 140, 19);
    m_easel.text(line, worded(msg("Battle", "Round %1").arg(m_position.round)), {13, {}, true});
    m_easel.text(line.translated(0, 19), tr("Deck") + ": " + QString::number(m_view.deckSize()), {11, m_easel.muted});
    m_easel.text(line.translated(0, 36), tr("Discards") + ": " + QString::number(m_position.discards.size()),
                 {11, m_easel.muted});
    const std::size_t shown = std::min<std::size_t>(5, m_position.discards.size());
    for (std::size_t depth = shown; depth > 0; --depth)
        paintCard(m_easel, {panel.right() - 27 - 20 * static_cast<double>(depth), panel.top() + 8, 37, 52},
                  m_position.discards[m_position.discards.size() - depth]);
}

void StaffPainter::paintInspector() const {
    m_easel.panel(m_layout.inspector);
    QRectF rest = m_layout.inspector.adjusted(10, 8, -10, -4);
    for (qsizetype line = 0; line < m_highlights.note.size(); ++line)
        rest.setTop(rest.top() + m_easel.paragraph(rest, m_highlights.note[line], {12, {}, line == 0}) + 4);
    for (const Forecast& forecast : m_highlights.forecasts)
        rest.setTop(paintForecast(forecast, rest));
    constexpr double keyHeight = 132;
    if (m_highlights.forecasts.empty() && rest.height() > keyHeight)
        paintKey(rest.adjusted(-4, rest.height() - keyHeight, 4, 0));
}

void StaffPainter::paintKey(const QRectF& area) const {
    m_easel.painter.setPen(m_easel.line);
    m_easel.painter.drawLine(area.topLeft(), area.topRight());
    const auto entry = [&](std::size_t column, int row, UnitKind kind, Status status, const Message& name) {
        const QRectF cell(area.left() + static_cast<double>(column) * area.width() / 4, area.top() + 8 + row * 62,
                          area.width() / 4, 58);
        const Unit unit{.kind = kind,
                        .owner = m_view.seat(),
                        .status = status,
                        .strength = 5,
                        .coins = static_cast<std::uint8_t>(status == Status::Static ? 0 : 1),
                        .suit = Suit::Hearts};
        paintUnit(m_easel, squareAround({cell.center().x(), cell.top() + 21}, 42), unit, noUnit);
        m_easel.text(cell.adjusted(0, 43, 0, 0), worded(name), {10, m_easel.muted, false, Qt::AlignHCenter});
    };
    for (const UnitKind kind : allOf<UnitKind>())
        entry(static_cast<std::size_t>(kind), 0, kind, Status::Invigorated, kindName(kind));
    for (const Status status : {Status::Static, Status::Invigorated, Status::Demoralized, Status::Broken})
        entry(static_cast<std::size_t>(status), 1, UnitKind::Battalion, status, statusName(status));
}

double StaffPainter::paintForecast(const Forecast& forecast, QRectF area) const {
    const auto nextLine = [&area](double height) {
        const QRectF line(area.topLeft(), QSizeF(area.width(), height));
        area.setTop(line.bottom());
        return line;
    };
    const QRectF heading = nextLine(20);
    m_easel.box(heading.adjusted(-4, 0, 4, 0), faded(m_easel.ink, 0.08), Qt::NoPen, 3);
    m_easel.text(heading, headingOf(forecast), {12, {}, true});
    if (forecast.odds.givesWay)
        return area.top() + m_easel.paragraph(area.adjusted(0, 3, 0, 0), givesWayText(), {}) + 8;

    constexpr double column = 62;
    const auto cells = [&](const QRectF& line, const QString& attacker, const QString& target, const Lettering& style) {
        if (forecast.mutual)
            m_easel.text({line.right() - 2 * column, line.top(), column, line.height()}, attacker, style);
        m_easel.text({line.right() - column, line.top(), column, line.height()}, target, style);
    };
    if (forecast.mutual)
        cells(nextLine(15), tr("Attacker"), tr("Target"), {11, m_easel.muted, false, Qt::AlignRight});
    for (const OddsRow& row : rowsOf(forecast)) {
        const QRectF line = nextLine(16);
        m_easel.text(line.adjusted(0, 0, -(forecast.mutual ? 2 : 1) * column, 0), row.label, {});
        cells(line, chanceText(row.attacker), chanceText(row.target), {12, {}, true, Qt::AlignRight});
    }
    if (!forecast.mutual) {
        const QRectF line = nextLine(16);
        m_easel.text(line.adjusted(0, 0, -column, 0), tr("Average loss"), {});
        cells(line, {}, QLocale().toString(forecast.odds.target.meanLoss(), 'f', 2), {12, {}, true, Qt::AlignRight});
        // The chart gives way to a second forecast.
        if (const double room = area.height() - (m_highlights.forecasts.size() > 1 ? 106 : 6); room > 44)
            paintLosses(forecast.odds.target, nextLine(std::min(room, 100.0)));
    }
    return area.top() + 5;
}

void StaffPainter::paintLosses(const Toll& toll, const QRectF& area) const {
    std::size_t bars = toll.losses.size();
    while (bars > 2 && toll.losses[bars - 1] <= 0)
        --bars;
    const double highest = *std::max_element(toll.losses.begin(), toll.losses.end());
    const double pitch = area.width() / static_cast<double>(bars);
    for (std::size_t pips = 0; pips < bars; ++pips) {
        const QRectF foot(area.left() + pitch * static_cast<double>(pips), area.bottom() - 14, pitch, 14);
        const double height = (area.height() - 30) * toll.losses[pips] / highest;
        m_easel.box({foot.left() + 0.15 * pitch, foot.top() - height, 0.7 * pitch, height},
                    pips == 0 ? faded(m_easel.ink, 0.25) : sideInk(red, m_easel.dark), Qt::NoPen, 1.5);
        m_easel.text(foot, pips == 0 ? QStringLiteral("0") : u'−' + QString::number(pips),
                     {10, {}, true, Qt::AlignHCenter});
        m_easel.text(foot.translated(0, -height - 14), QString::number(qRound(100 * toll.losses[pips])) + u'%',
                     {9, m_easel.muted, false, Qt::AlignHCenter});
    }
}

} // namespace orbat::battle
