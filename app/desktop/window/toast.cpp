#include "app/desktop/window/toast.h"

#include <QAccessible>
#include <QPainter>

namespace orbat {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setContentsMargins(14, 8, 14, 8);
    setForegroundRole(QPalette::Window);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::showNote(const QString& note) {
    const QSize room = parentWidget()->size();
    setWordWrap(false);
    setText(note);
    const int wanted = std::min(sizeHint().width() + 2, room.width() * 2 / 3);
    setWordWrap(true);
    resize(wanted, heightForWidth(wanted));
    move((room.width() - width()) / 2, room.height() - height() - 80); // Clear of the pages' bottom buttons.
    setVisible(!note.isEmpty());
    raise();
    m_timer.start(2500 + 45 * static_cast<int>(std::min<qsizetype>(note.size(), 200)));

    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().windowText());
    painter.drawRoundedRect(rect(), 6, 6);
    painter.end();
    QLabel::paintEvent(event);
}

} // namespace orbat
