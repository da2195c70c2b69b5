#include "app/desktop/search/search_hint.h"

#include "app/desktop/search/search_box.h"
#include "app/desktop/style/colors.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

namespace orbat {
namespace {

constexpr int hintTipHeight = 6;
constexpr QMargins hintMargins(10, hintTipHeight + 6, 10, 6);

} // namespace

SearchHint::SearchHint(SearchBox& box, QWidget* parent) : QWidget(parent), m_box(box) {
    hide();
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &SearchHint::appear);
    connect(&box, &SearchBox::queryChanged, this, [this] {
        hide();
        m_pause.start();
    });
}

void SearchHint::appear() {
    const QString hint = m_box.hint();
    if (hint.isEmpty())
        return;
    if (QApplication::activePopupWidget() != nullptr) { // The completions are the better hint.
        m_pause.start();
        return;
    }
    const QRect room = QRect(0, 0, parentWidget()->width(), parentWidget()->height()).marginsRemoved(hintMargins);
    resize(fontMetrics().boundingRect(room, Qt::TextWordWrap, hint).size().grownBy(hintMargins));
    const QPoint fault = m_box.mapTo(parentWidget(), QPoint(m_box.faultX() + 4, m_box.height() - 2));
    move(std::max(0, std::min(fault.x() - 16, parentWidget()->width() - width())), fault.y());
    m_tip = fault.x() - x();
    setAccessibleName(hint);
    raise();
    show();
}

void SearchHint::paintEvent(QPaintEvent*) {
    QPainterPath bubble;
    bubble.addRoundedRect(QRectF(rect()).adjusted(0.5, hintTipHeight + 0.5, -0.5, -0.5), 5, 5);
    QPainterPath tip;
    tip.addPolygon(
        QPolygon({{m_tip - hintTipHeight, hintTipHeight + 1}, {m_tip, 0}, {m_tip + hintTipHeight, hintTipHeight + 1}}));
    const Colors colors = Colors::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colors.ink(Tone::Bad));
    painter.setBrush(colors.wash(Tone::Bad));
    painter.drawPath(bubble.united(tip));
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(rect().marginsRemoved(hintMargins), Qt::TextWordWrap, m_box.hint());
}

} // namespace orbat
