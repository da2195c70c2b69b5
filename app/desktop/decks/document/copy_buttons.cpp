#include "app/desktop/decks/document/copy_buttons.h"

#include <QPainter>
#include <QPalette>

namespace orbat {

QRect CopyButtons::rectOf(int change) const {
    const int side = m_area.height();
    return {change < 0 ? m_area.left() : m_area.right() + 1 - side, m_area.top(), side, side};
}

int CopyButtons::changeAt(QPoint point) const {
    return rectOf(-1).contains(point) ? -1 : rectOf(1).contains(point) ? 1 : 0;
}

void CopyButtons::paint(QPainter& painter, const QPalette& palette, bool canRemove) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const int change : {-1, 1}) {
        if (change < 0 && !canRemove)
            continue;
        const QRectF disc = QRectF(rectOf(change)).adjusted(1, 1, -1, -1);
        const QPointF across(disc.width() * 0.22, 0);
        painter.setPen(QPen(palette.windowText(), 1));
        painter.setBrush(palette.base());
        painter.drawEllipse(disc);
        painter.setPen(QPen(palette.text(), disc.width() / 12, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(disc.center() - across, disc.center() + across);
        if (change > 0)
            painter.drawLine(disc.center() - across.transposed(), disc.center() + across.transposed());
    }
    painter.restore();
}

} // namespace orbat
