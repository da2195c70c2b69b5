#include "app/desktop/window/page_rail.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace orbat {
namespace {

// The rail is dark in both themes, like the edge of a map table.
constexpr QRgb railGround = 0x232C26;
constexpr QRgb railMark = 0xD8B25A;
constexpr int railWidth = 72;

class RailButton : public QToolButton {
public:
    explicit RailButton(QAction* action) {
        setDefaultAction(action);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.82);
        setFont(small);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    [[nodiscard]] QSize sizeHint() const override {
        const QRect words = fontMetrics().boundingRect(QRect(0, 0, railWidth - 6, 0), Qt::TextWordWrap, text());
        return {std::max(railWidth, words.width() + 8), words.height() + 44};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (isChecked() || underMouse())
            painter.fillRect(rect(), QColor(255, 255, 255, isChecked() ? 30 : 14));
        if (isChecked())
            painter.fillRect(0, 0, 3, height(), QColor(railMark));
        if (hasFocus()) {
            painter.setPen(QPen(QColor(railMark), 1, Qt::DotLine));
            painter.drawRect(rect().adjusted(4, 2, -3, -3));
        }
        painter.setOpacity(isChecked() ? 1 : 0.74);
        icon().paint(&painter, QRect((width() - 24) / 2, 9, 24, 24), Qt::AlignCenter, QIcon::Selected);
        painter.setPen(Qt::white);
        painter.drawText(rect().adjusted(3, 36, -3, 0), Qt::AlignHCenter | Qt::TextWordWrap, text());
    }
};

} // namespace

PageRail::PageRail(QWidget* parent) : QWidget(parent), m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins(0, 4, 0, 4);
    m_column->setSpacing(2);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
}

void PageRail::addButton(QAction* action) {
    m_column->addWidget(new RailButton(action));
}

void PageRail::addGap() {
    m_column->addStretch();
}

void PageRail::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), QColor(railGround));
}

} // namespace orbat
