#pragma once

#include "app/render/charts/chart_painter.h"
#include "core/lab/reports/report.h"

namespace orbat::lab {

/// Draws the cells of a section, for the screen and for PDF. A section plotted as `Intervals` has one more column, with
/// the plot. The section must outlive it.
class CellPainter {
public:
    CellPainter(const Section& section, ChartStyle style);

    [[nodiscard]] static std::size_t columnCount(const Section& section);
    [[nodiscard]] double rowHeight() const;
    /// The least width at which a column's cells are whole.
    [[nodiscard]] double widthOf(std::size_t column) const;
    /// Widths that fill `width`: spare room goes to the plot or is shared out. They exceed it if the cells cannot fit.
    [[nodiscard]] std::vector<double> widthsWithin(double width) const;
    [[nodiscard]] double headerHeight(const std::vector<double>& widths) const;

    void paintHeader(QPainter& painter, const QRectF& area, std::size_t column) const;
    void paint(QPainter& painter, const QRectF& area, std::size_t row, std::size_t column) const;

private:
    [[nodiscard]] QFont smallFont() const;
    [[nodiscard]] QColor inkOf(int standing) const;
    [[nodiscard]] Qt::Alignment alignmentOf(std::size_t column) const;
    void paintInterval(QPainter& painter, const QRectF& area, const Row& row) const;

    const Section& m_section;
    ChartStyle m_style;
    std::size_t m_plotted = 0;
    double m_reach = 0; // Of the plot or the heat map's colours, to either side of par.
};

} // namespace orbat::lab
