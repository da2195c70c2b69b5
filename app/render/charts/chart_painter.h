#pragma once

#include <QColor>
#include <QFont>
#include <QList>
#include <QRectF>
#include <QStringList>

class QPainter;

namespace orbat {

struct ChartSeries {
    QString name{};
    QList<double> values{}; // One for each category.
    QList<double> low{};    // With `high`: the interval of each value.
    QList<double> high{};
    QColor color{}; // Invalid for the next of the style's colours.
};

struct ChartData {
    enum class Shape { Bars, StackedBars, Lines };

    QString title{};
    Shape shape = Shape::Bars;
    QStringList categories{};
    QList<ChartSeries> series{};
    bool percent = false; // Values are shares of 1.
    QString axisTitle{};  // What the categories are.
};

struct ChartStyle {
    QFont font{};
    QColor text = Qt::black;
    QColor muted = Qt::darkGray;
    QColor grid = Qt::lightGray;
    bool dark = false;
};

/// Told apart with colour blindness too.
QColor seriesColor(int index, bool dark);

/// Lays a chart out in an area and draws it, for the screen and for reports. The data must outlive it.
/// Sizes are in the pixels of a screen, so scale a printer's painter first.
class ChartPainter {
public:
    ChartPainter(const ChartData& data, ChartStyle style, const QRectF& area);

    void paint(QPainter& painter) const;
    [[nodiscard]] QRectF categoryRect(int category) const;
    /// -1 if there is none.
    [[nodiscard]] int categoryAt(QPointF point) const;
    [[nodiscard]] int seriesAt(QPointF point) const;
    /// The values of a category, in words.
    [[nodiscard]] QString describe(int category) const;

private:
    void chooseScale();
    [[nodiscard]] double yOf(double value) const;
    [[nodiscard]] QRectF barRect(int category, int series) const;
    [[nodiscard]] QColor colorOf(int series) const;
    [[nodiscard]] QString format(double value) const;
    void paintHeading(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintBars(QPainter& painter) const;
    void paintLines(QPainter& painter) const;

    const ChartData& m_data;
    ChartStyle m_style;
    QRectF m_area;
    QRectF m_plot;
    double m_lineHeight;
    double m_bottom = 0;
    double m_top = 1;
    double m_step = 1;
    bool m_legendBelowTitle = false;
};

} // namespace orbat
