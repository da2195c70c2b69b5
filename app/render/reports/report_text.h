#pragma once

#include "app/render/charts/chart_painter.h"
#include "core/lab/reports/report.h"

namespace orbat::lab {

/// In the user's language and number format.
QString numberText(double number, Unit unit);
QString valueText(const Cell& cell, Unit unit);
/// The interval of an estimate; empty for any other cell.
QString rangeText(const Cell& cell, Unit unit);
/// Both on one line.
QString cellText(const Cell& cell, Unit unit);

/// Its title and its figure on one line.
QString proposalText(const Proposal& proposal);

/// A cell as people see it: the name of a row that is no verdict says so.
Cell shownCell(const Row& row, std::size_t column);

/// None unless the section is plotted as bars or lines.
std::optional<ChartData> chartOf(const Section& section);

} // namespace orbat::lab
