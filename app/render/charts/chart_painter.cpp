#include "app/render/charts/chart_painter.h"

#include <QFontMetricsF>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace orbat {
namespace {

constexpr double legendGap = 10;

QFont titleFont(QFont font) {
    font.setBold(true);
    return font;
}

double legendWidth(const ChartData& data, const QFontMetricsF& metrics) {
    double width = 0;
    for (const ChartSeries& series : data.series)
        width += metrics.height() + metrics.horizontalAdvance(series.name) + legendGap;
    return data.series.size() > 1 ? width : 0;
}

} // namespace

QColor seriesColor(int index, bool dark) {
    constexpr std::array<QRgb, 6> onLight{0x3B6E8F, 0xC8802B, 0x5C8A4D, 0xA5443C, 0x7A629B, 0x7B776B};
    constexpr std::array<QRgb, 6> onDark{0x6FA8CC, 0xE3A655, 0x8CBB7A, 0xDB7A70, 0xAE97D0, 0xAAA698};
    return (dark ? onDark : onLight)[static_cast<std::size_t>(index) % onLight.size()];
}

ChartPainter::ChartPainter(const ChartData& data, ChartStyle style, const QRectF& area)
    : m_data(data), m_style(std::move(style)), m_area(area), m_lineHeight(QFontMetricsF(m_style.font).height()) {
    const QFontMetricsF metrics(m_style.font);
    const double legend = legendWidth(data, metrics);
    m_legendBelowTitle =
        legend > 0 && !data.title.isEmpty() &&
        QFontMetricsF(titleFont(m_style.font)).horizontalAdvance(data.title) + legendGap + legend > area.width();
    const int headingLines = (data.title.isEmpty() && legend == 0 ? 0 : 1) + (m_legendBelowTitle ? 1 : 0);
    m_plot = area.adjusted(0, m_lineHeight * (headingLines + 0.8), -4,
                           -m_lineHeight * (data.axisTitle.isEmpty() ? 1.2 : 2.2));
    chooseScale();
    m_plot.setLeft(
        area.left() +
        std::max(metrics.horizontalAdvance(format(m_top)), metrics.horizontalAdvance(format(m_bottom + m_step))) + 8);
}

void ChartPainter::chooseScale() {
    double most = 0;
    double least = 0;
    bool whole = !m_data.percent;
    for (int category = 0; category < m_data.categories.size(); ++category) {
        double stack = 0;
        for (const ChartSeries& series : m_data.series) {
            const double value = series.values.value(category);
            stack = m_data.shape == ChartData::Shape::StackedBars ? stack + value : value;
            most = std::max({most, stack, series.high.value(category)});
            least = std::min({least, stack, series.low.value(category)});
            whole = whole && value == std::floor(value);
        }
    }
    const double ticks = std::clamp(m_plot.height() / (m_lineHeight * 1.6), 2.0, 5.0);
    const double rough = (most > least ? most - least : 1) / ticks;
    const double magnitude = std::pow(10, std::floor(std::log10(rough)));
    m_step = magnitude * (rough <= magnitude ? 1 : rough <= 2 * magnitude ? 2 : rough <= 5 * magnitude ? 5 : 10);
    if (whole)
        m_step = std::max(m_step, 1.0);
    constexpr double slack = 1e-9;
    m_bottom = std::floor(least / m_step + slack) * m_step;
    m_top = std::max(std::ceil(most / m_step - slack) * m_step, m_bottom + m_step);
}

double ChartPainter::yOf(double value) const {
    return m_plot.bottom() - (value - m_bottom) / (m_top - m_bottom) * m_plot.height();
}

QRectF ChartPainter::categoryRect(int category) const {
    const double width = m_plot.width() / static_cast<double>(std::max<qsizetype>(m_data.categories.size(), 1));
    return {m_plot.left() + width * category, m_plot.top(), width, m_plot.height() + m_lineHeight * 1.2};
}

QRectF ChartPainter::barRect(int category, int series) const {
    const QRectF column = categoryRect(category);
    const bool stacked = m_data.shape == ChartData::Shape::StackedBars;
    const double across = stacked ? 1 : static_cast<double>(m_data.series.size());
    const double width = std::min(column.width() * 0.78 / across, 56.0);
    double base = 0;
    for (int below = 0; stacked && below < series; ++below)
        base += m_data.series[below].values.value(category);
    const double left = column.center().x() - width * across / 2 + (stacked ? 0 : width * series);
    return QRectF(QPointF(left, yOf(base + m_data.series[series].values.value(category))),
                  QPointF(left + width, yOf(base)))
        .normalized();
}

int ChartPainter::categoryAt(QPointF point) const {
    for (int category = 0; category < m_data.categories.size(); ++category) {
        if (categoryRect(category).contains(point))
            return category;
    }
    return -1;
}

int ChartPainter::seriesAt(QPointF point) const {
    const int category = categoryAt(point);
    for (int series = 0; category >= 0 && m_data.shape != ChartData::Shape::Lines && series < m_data.series.size();
         ++series) {
        if (barRect(category, series).contains(point))
            return series;
    }
    return -1;
}

QColor ChartPainter::colorOf(int series) const {
    const QColor chosen = m_data.series[series].color;
    return chosen.isValid() ? chosen : seriesColor(series, m_style.dark);
}

QString ChartPainter::format(double value) const {
    const double shown = m_data.percent ? std::round(value * 1000) / 10 : std::round(value * 100) / 100;
    return QLocale().toString(shown + 0.0, 'f', QLocale::FloatingPointShortest) + (m_data.percent ? " %" : "");
}

QString ChartPainter::describe(int category) const {
    QStringList lines{(m_data.axisTitle + ' ' + m_data.categories.value(category)).trimmed()};
    for (const ChartSeries& series : m_data.series) {
        QString line = (series.name.isEmpty() ? QString() : series.name + ": ") + format(series.values.value(category));
        if (category < series.low.size())
            line += QString(" (%1 – %2)").arg(format(series.low[category]), format(series.high.value(category)));
        lines << line;
    }
    return lines.join('\n');
}

void ChartPainter::paint(QPainter& painter) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeading(painter);
    paintAxes(painter);
    if (m_data.shape == ChartData::Shape::Lines)
        paintLines(painter);
    else
        paintBars(painter);
    painter.restore();
}

void ChartPainter::paintHeading(QPainter& painter) const {
    QRectF line(m_area.topLeft(), QSizeF(m_area.width(), m_lineHeight));
    painter.setFont(titleFont(m_style.font));
    painter.setPen(m_style.text);
    painter.drawText(line, Qt::AlignVCenter,
                     QFontMetricsF(titleFont(m_style.font)).elidedText(m_data.title, Qt::ElideRight, line.width()));

    const QFontMetricsF metrics(m_style.font);
    const double legend = legendWidth(m_data, metrics);
    painter.setFont(m_style.font);
    painter.setPen(m_style.muted);
    line.translate(0, m_legendBelowTitle ? m_lineHeight : 0);
    double left = m_legendBelowTitle ? line.left() : std::max(line.left(), line.right() - legend + legendGap);
    const double squeeze = std::min(1.0, (line.width() + legendGap) / std::max(legend, 1.0));
    for (int series = 0; legend > 0 && series < m_data.series.size(); ++series) {
        const QString& name = m_data.series[series].name;
        const double width = (m_lineHeight + metrics.horizontalAdvance(name) + legendGap) * squeeze;
        painter.fillRect(QRectF(left, line.top() + m_lineHeight * 0.2, m_lineHeight * 0.6, m_lineHeight * 0.6),
                         colorOf(series));
        painter.drawText(QRectF(left + m_lineHeight * 0.9, line.top(), width, m_lineHeight), Qt::AlignVCenter,
                         metrics.elidedText(name, Qt::ElideRight, width - m_lineHeight));
        left += width;
    }
}

void ChartPainter::paintAxes(QPainter& painter) const {
    for (int tick = 0; tick <= std::lround((m_top - m_bottom) / m_step); ++tick) {
        const double value = m_bottom + tick * m_step;
        const double y = std::round(yOf(value)) + 0.5;
        painter.setPen(std::abs(value) < m_step / 2 ? m_style.muted : m_style.grid);
        painter.drawLine(QPointF(m_plot.left(), y), QPointF(m_plot.right(), y));
        painter.setPen(m_style.muted);
        painter.drawText(QRectF(m_area.left(), y - m_lineHeight / 2, m_plot.left() - m_area.left() - 4, m_lineHeight),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, format(value));
    }

    // Crowded numbers are thinned out; crowded words are shortened.
    const QFontMetricsF metrics(m_style.font);
    double widest = 0;
    bool numbers = true;
    for (const QString& label : m_data.categories) {
        widest = std::max(widest, metrics.horizontalAdvance(label) + 6);
        numbers = numbers && !label.isEmpty() && label.front().isDigit();
    }
    const double column = std::max(categoryRect(0).width(), 0.01);
    const int stride = numbers ? std::max(1, static_cast<int>(std::ceil(widest / column))) : 1;
    for (int category = 0; category < m_data.categories.size(); category += stride) {
        if (category > 0 && m_data.categories[category] == m_data.categories[category - stride])
            continue; // A run of equal labels is named where it begins.
        const QRectF place(categoryRect(category).left(), m_plot.bottom() + 2, column, m_lineHeight);
        painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip,
                         metrics.elidedText(m_data.categories[category], Qt::ElideRight, column * stride));
    }
    painter.drawText(QRectF(m_plot.left(), m_area.bottom() - m_lineHeight, m_plot.width(), m_lineHeight),
                     Qt::AlignCenter, m_data.axisTitle);
}

void ChartPainter::paintBars(QPainter& painter) const {
    painter.setPen(QPen(m_style.text, 1));
    for (int series = 0; series < m_data.series.size(); ++series) {
        const ChartSeries& numbers = m_data.series[series];
        for (int category = 0; category < m_data.categories.size(); ++category) {
            const QRectF bar = barRect(category, series);
            painter.fillRect(bar, colorOf(series));
            if (category >= std::min(numbers.low.size(), numbers.high.size()))
                continue;
            const double x = bar.center().x();
            const double cap = std::min(bar.width() / 4, 4.0);
            painter.drawLine(QPointF(x, yOf(numbers.low[category])), QPointF(x, yOf(numbers.high[category])));
            for (const double end : {numbers.low[category], numbers.high[category]})
                painter.drawLine(QPointF(x - cap, yOf(end)), QPointF(x + cap, yOf(end)));
        }
    }
}

void ChartPainter::paintLines(QPainter& painter) const {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    const auto trace = [this](const QList<double>& values) {
        QPolygonF points;
        for (int category = 0; category < std::min(values.size(), m_data.categories.size()); ++category)
            points << QPointF(categoryRect(category).center().x(), yOf(values[category]));
        return points;
    };
    for (int series = 0; series < m_data.series.size(); ++series) {
        const ChartSeries& numbers = m_data.series[series];
        QPolygonF band = trace(numbers.low);
        std::reverse(band.begin(), band.end());
        QColor wash = colorOf(series);
        wash.setAlpha(50);
        painter.setPen(Qt::NoPen);
        painter.setBrush(wash);
        painter.drawPolygon(band << trace(numbers.high));
        painter.setPen(QPen(colorOf(series), 2, dashes[static_cast<std::size_t>(series) % dashes.size()], Qt::RoundCap,
                            Qt::RoundJoin));
        const QPolygonF line = trace(numbers.values);
        painter.drawPolyline(line);
        if (line.size() == 1)
            painter.drawEllipse(line.first(), 2, 2);
    }
}

} // namespace orbat
