#include "app/desktop/widgets/chart.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"

#include <QMetaMethod>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace orbat {

Chart::Chart(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
}

void Chart::setData(ChartData data) {
    m_data = std::move(data);
    m_focused = std::clamp(m_focused, 0, std::max(0, static_cast<int>(m_data.categories.size()) - 1));
    setAccessibleName(m_data.title);
    update();
}

void Chart::setMarked(int category) {
    m_marked = category;
    update();
}

QRect Chart::categoryRect(int category) const {
    return chartPainter().categoryRect(category).toRect();
}

ChartPainter Chart::chartPainter() const {
    const Colors colors = Colors::of(palette());
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    return {m_data,
            {small, palette().text().color(), colors.muted, colors.border, colors.dark},
            QRectF(rect()).adjusted(2, 2, -2, -2)};
}

bool Chart::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const ChartPainter chart = chartPainter();
        const int category = chart.categoryAt(help->pos());
        QToolTip::showText(help->globalPos(), category < 0 ? QString() : asRichText(chart.describe(category)), this,
                           categoryRect(category));
        return true;
    }
    if (event->type() == QEvent::MouseMove && isSignalConnected(QMetaMethod::fromSignal(&Chart::activated)))
        setCursor(chartPainter().categoryAt(static_cast<QMouseEvent*>(event)->position()) < 0 ? Qt::ArrowCursor
                                                                                              : Qt::PointingHandCursor);
    return QWidget::event(event);
}

void Chart::paintEvent(QPaintEvent* /*event*/) {
    const Colors colors = Colors::of(palette());
    const ChartPainter chart = chartPainter();
    QPainter painter(this);
    if (m_marked >= 0 && m_marked < m_data.categories.size()) {
        painter.setPen(colors.accent);
        painter.setBrush(colors.wash(Tone::Info));
        painter.drawRect(chart.categoryRect(m_marked));
        painter.setBrush(Qt::NoBrush);
    }
    chart.paint(painter);
    if (hasFocus() && !m_data.categories.isEmpty()) {
        painter.setPen(QPen(colors.accent, 1, Qt::DashLine));
        painter.drawRect(chart.categoryRect(m_focused));
    }
}

void Chart::mouseReleaseEvent(QMouseEvent* event) {
    const ChartPainter chart = chartPainter();
    if (const int category = chart.categoryAt(event->position()); category >= 0 && event->button() == Qt::LeftButton)
        Q_EMIT activated(category, chart.seriesAt(event->position()));
}

void Chart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto categories = static_cast<int>(m_data.categories.size());
    if (categories > 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        m_focused = std::clamp(m_focused + (key == Qt::Key_Left ? -1 : 1), 0, categories - 1);
        const QString values = chartPainter().describe(m_focused);
        setAccessibleDescription(values);
        QToolTip::showText(mapToGlobal(categoryRect(m_focused).bottomLeft()), asRichText(values), this);
        update();
    } else if (categories > 0 && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        Q_EMIT activated(m_focused, -1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace orbat
