#include "app/render/reports/report_text.h"

#include "app/common/text.h"

#include <QLocale>

#include <cmath>

namespace orbat::lab {
namespace {

QString bareNumber(double number, Unit unit) {
    const int decimals = unit == Unit::Count ? 0 : unit == Unit::Number ? 2 : 1;
    const double shown = unit == Unit::Share || unit == Unit::Gain ? number * 100 : number;
    const QString digits = QLocale().toString(std::abs(shown), 'f', decimals);
    if (std::abs(shown) < 0.5 * std::pow(10, -decimals))
        return digits;
    return (shown < 0 ? QStringLiteral("−") : unit == Unit::Gain ? QStringLiteral("+") : QString()) + digits;
}

} // namespace

QString numberText(double number, Unit unit) {
    const std::string digits = bareNumber(number, unit).toStdString();
    if (unit == Unit::Share)
        return worded(msg("Lab", "%1%").arg(digits));
    //: Percentage points.
    return unit == Unit::Gain ? worded(msg("Lab", "%1 pt").arg(digits)) : qs(digits);
}

Cell shownCell(const Row& row, std::size_t column) {
    const auto* name = std::get_if<Message>(&row.cells[column]);
    return row.unplayed && column == 0 && name != nullptr ? Cell(msg("Lab", "%1 (no verdict)").arg(*name))
                                                          : row.cells[column];
}

QString valueText(const Cell& cell, Unit unit) {
    if (const auto* text = std::get_if<Message>(&cell))
        return worded(*text);
    const std::optional<double> number = numberIn(cell);
    return number ? numberText(*number, unit) : QStringLiteral("–");
}

QString rangeText(const Cell& cell, Unit unit) {
    const auto* estimate = std::get_if<Estimate>(&cell);
    return estimate ? bareNumber(estimate->low, unit) + QStringLiteral("…") + bareNumber(estimate->high, unit)
                    : QString();
}

QString cellText(const Cell& cell, Unit unit) {
    const QString range = rangeText(cell, unit);
    return valueText(cell, unit) + (range.isEmpty() ? QString() : " (" + range + ')');
}

QString proposalText(const Proposal& proposal) {
    return numberIn(proposal.figure)
               ? worded((proposal.unit == Unit::Share ? msg("Lab", "%1. Wins %2") : msg("Lab", "%1. Win rate %2"))
                            .arg(proposal.title)
                            .arg(cellText(proposal.figure, proposal.unit).toStdString()))
               : worded(proposal.title);
}

std::optional<ChartData> chartOf(const Section& section) {
    if (section.plot != Plot::Bars && section.plot != Plot::Lines)
        return std::nullopt;
    ChartData chart{.shape = section.plot == Plot::Bars ? ChartData::Shape::Bars : ChartData::Shape::Lines,
                    .axisTitle = worded(section.columns.front().title)};
    for (const Row& row : section.rows)
        chart.categories.append(valueText(row.cells.front(), section.columns.front().unit));
    for (std::size_t column = 0; column < section.columns.size(); ++column) {
        if (!section.columns[column].charted)
            continue;
        chart.percent = section.columns[column].unit == Unit::Share;
        ChartSeries& series = chart.series.emplace_back(ChartSeries{worded(section.columns[column].title)});
        bool measured = false;
        for (const Row& row : section.rows) {
            const double value = numberIn(row.cells[column]).value_or(0);
            const auto* estimate = std::get_if<Estimate>(&row.cells[column]);
            measured = measured || estimate != nullptr;
            series.values.append(value);
            series.low.append(estimate ? std::max(0.0, estimate->low) : value);
            series.high.append(estimate ? estimate->high : value);
        }
        if (!measured)
            series.low = series.high = {};
    }
    return chart;
}

} // namespace orbat::lab
