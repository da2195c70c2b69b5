#include "app/render/reports/cell_painter.h"

#include "app/common/text.h"
#include "app/render/reports/report_text.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>
#include <numeric>

namespace orbat::lab {
namespace {

constexpr double cellPadding = 6;
constexpr double narrowestPlot = 110;
constexpr double widestText = 300;
constexpr double leastHeatReach = 0.2;

} // namespace

CellPainter::CellPainter(const Section& section, ChartStyle style) : m_section(section), m_style(std::move(style)) {
    for (std::size_t column = 0; column < section.columns.size(); ++column) {
        if (!section.columns[column].charted && section.plot != Plot::HeatMap)
            continue;
        m_plotted = column;
        const double par = section.columns[column].par.value_or(0);
        for (const Row& row : section.rows)
            if (const auto* estimate = std::get_if<Estimate>(&row.cells[column]))
                m_reach = std::max({m_reach, estimate->high - par, par - estimate->low});
    }
    m_reach = std::max(m_reach, section.plot == Plot::HeatMap ? leastHeatReach : 0.01);
}

std::size_t CellPainter::columnCount(const Section& section) {
    return section.columns.size() + (section.plot == Plot::Intervals ? 1 : 0);
}

QFont CellPainter::smallFont() const {
    QFont font = m_style.font;
    if (font.pixelSize() > 0)
        font.setPixelSize(font.pixelSize() * 5 / 6);
    else
        font.setPointSizeF(font.pointSizeF() * 5 / 6);
    return font;
}

QColor CellPainter::inkOf(int standing) const {
    return standing == 0 ? m_style.muted : seriesColor(standing > 0 ? 0 : 1, m_style.dark);
}

Qt::Alignment CellPainter::alignmentOf(std::size_t column) const {
    return column < m_section.columns.size() && m_section.columns[column].unit == Unit::Text ? Qt::AlignLeft
                                                                                             : Qt::AlignHCenter;
}

double CellPainter::rowHeight() const {
    const auto measured = [](const Row& row) {
        return std::any_of(row.cells.begin(), row.cells.end(),
                           [](const Cell& cell) { return std::holds_alternative<Estimate>(cell); });
    };
    const bool twoLines = std::any_of(m_section.rows.begin(), m_section.rows.end(), measured);
    return std::ceil(QFontMetricsF(m_style.font).height() + (twoLines ? QFontMetricsF(smallFont()).height() : 0) +
                     cellPadding);
}

double CellPainter::widthOf(std::size_t column) const {
    if (column == m_section.columns.size())
        return narrowestPlot;
    const QFontMetricsF normal(m_style.font);
    const QFontMetricsF small(smallFont());
    const Unit unit = m_section.columns[column].unit;
    double width = 0;
    for (const QString& word : worded(m_section.columns[column].title).split(' '))
        width = std::max(width, small.horizontalAdvance(word));
    for (const Row& row : m_section.rows)
        width = std::max({width, normal.horizontalAdvance(valueText(shownCell(row, column), unit)),
                          small.horizontalAdvance(rangeText(row.cells[column], unit))});
    return std::ceil(std::min(width, widestText) + 2 * cellPadding + 2);
}

std::vector<double> CellPainter::widthsWithin(double width) const {
    std::vector<double> widths;
    for (std::size_t column = 0; column < columnCount(m_section); ++column)
        widths.push_back(widthOf(column));
    if (m_section.plot == Plot::HeatMap)
        std::fill(widths.begin() + 1, widths.end(), *std::max_element(widths.begin() + 1, widths.end()));
    double spare = std::max(0.0, width - std::accumulate(widths.begin(), widths.end(), 0.0));
    if (m_section.plot == Plot::Intervals)
        widths.back() += std::floor(spare *= 0.5);
    for (double& column : widths)
        column += std::floor(spare / static_cast<double>(widths.size()));
    widths.back() += std::max(0.0, std::floor(width - std::accumulate(widths.begin(), widths.end(), 0.0)));
    return widths;
}

double CellPainter::headerHeight(const std::vector<double>& widths) const {
    double height = 0;
    for (std::size_t column = 0; column < m_section.columns.size(); ++column) {
        const QRectF room(0, 0, widths[column] - 2 * cellPadding, 0);
        height = std::max(height, QFontMetricsF(smallFont())
                                      .boundingRect(room, Qt::TextWordWrap, worded(m_section.columns[column].title))
                                      .height());
    }
    return std::ceil(height + cellPadding);
}

void CellPainter::paintHeader(QPainter& painter, const QRectF& area, std::size_t column) const {
    const Column& plotted = m_section.columns[m_plotted];
    const QRectF room = area.adjusted(cellPadding, 0, -cellPadding, -cellPadding / 2);
    painter.setFont(smallFont());
    painter.setPen(m_style.muted);
    painter.drawText(room, static_cast<int>(alignmentOf(column) | Qt::AlignBottom) | Qt::TextWordWrap,
                     column < m_section.columns.size() ? worded(m_section.columns[column].title)
                                                       : numberText(plotted.par.value_or(0), plotted.unit));
    painter.fillRect(QRectF(area.left(), area.bottom() - 1, area.width(), 1), m_style.muted);
}

void CellPainter::paint(QPainter& painter, const QRectF& area, std::size_t row, std::size_t column) const {
    painter.fillRect(QRectF(area.left(), area.bottom() - 1, area.width(), 1), m_style.grid);
    if (column == m_section.columns.size()) {
        paintInterval(painter, area, m_section.rows[row]);
        return;
    }
    const Cell cell = shownCell(m_section.rows[row], column);
    const Column& kind = m_section.columns[column];
    const int standing = m_section.rows[row].unplayed ? 0 : standingOf(cell, kind);
    if (standing != 0) {
        QColor wash = inkOf(standing);
        const double strength = m_section.plot == Plot::HeatMap ? std::abs(*numberIn(cell) - *kind.par) / m_reach : 0;
        wash.setAlphaF(static_cast<float>(0.14 + 0.46 * strength));
        painter.fillRect(area.adjusted(1, 1, -1, -2), wash);
    }
    QRectF room = area.adjusted(cellPadding, cellPadding / 2 - 1, -cellPadding, -cellPadding / 2);
    const QString range = rangeText(cell, kind.unit);
    if (!range.isEmpty()) {
        painter.setFont(smallFont());
        painter.setPen(standing == 0 ? m_style.muted : m_style.text);
        painter.drawText(room, static_cast<int>(alignmentOf(column) | Qt::AlignBottom), range);
        room.setHeight(QFontMetricsF(m_style.font).height());
    }
    painter.setFont(m_style.font);
    painter.setPen(m_style.text);
    painter.drawText(room, static_cast<int>(alignmentOf(column) | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(m_style.font).elidedText(valueText(cell, kind.unit), Qt::ElideRight, room.width()));
}

void CellPainter::paintInterval(QPainter& painter, const QRectF& area, const Row& row) const {
    const Cell& cell = row.cells[m_plotted];
    const Column& kind = m_section.columns[m_plotted];
    const QPointF centre = area.center();
    painter.fillRect(QRectF(centre.x() - 0.5, area.top(), 1, area.height()), m_style.muted);
    const auto* estimate = std::get_if<Estimate>(&cell);
    if (!estimate)
        return;
    const auto at = [&](double value) {
        return centre + QPointF((value - kind.par.value_or(0)) / m_reach * (area.width() / 2 - cellPadding), 0);
    };
    const QColor ink = inkOf(row.unplayed ? 0 : standingOf(cell, kind));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(ink);
    painter.drawLine(at(estimate->low), at(estimate->high));
    painter.drawEllipse(at(estimate->value), 3, 3);
    painter.restore();
}

} // namespace orbat::lab
