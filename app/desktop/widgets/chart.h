#pragma once

#include "app/render/charts/chart_painter.h"

#include <QWidget>

namespace orbat {

/// Shows a chart. A category is chosen by a click, or by the arrow keys and Enter.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(QWidget* parent = nullptr);

    void setData(ChartData data);
    [[nodiscard]] const ChartData& chartData() const { return m_data; }
    /// Outlines a category, such as the one that filters a list; -1 for none.
    void setMarked(int category);
    [[nodiscard]] QRect categoryRect(int category) const;

    [[nodiscard]] QSize sizeHint() const override { return {280, 170}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {140, 100}; }

Q_SIGNALS:
    /// `series` is the bar under the pointer, or -1 for the category as a whole.
    void activated(int category, int series);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] ChartPainter chartPainter() const;

    ChartData m_data;
    int m_marked = -1;
    int m_focused = 0;
};

} // namespace orbat
