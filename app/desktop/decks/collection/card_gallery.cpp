#include "app/desktop/decks/collection/card_gallery.h"

#include "app/desktop/faces/card_delegate.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/style/colors.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

namespace orbat {

CardGallery::CardGallery(CardImages& images, QWidget* parent)
    : QListView(parent), m_faces(new CardDelegate(images, this)) {
    // Only the first batch is laid out before a search's results are painted.
    setLayoutMode(Batched);
    setBatchSize(2000);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // A bar that came and went would resize the cards.
    setMouseTracking(true);
}

void CardGallery::setLeastCardWidth(int width) {
    m_leastWidth = std::clamp(width, 80, 420);
    fitColumns();
}

int CardGallery::room() const {
    return viewport()->width() - 2;
}

int CardGallery::padding() const {
    return m_faces->sizeHint({}, {}).width() - m_faces->cardWidth() + 2 * spacing();
}

void CardGallery::zoom(bool larger) {
    setLeastCardWidth(room() / std::max(1, columns() + (larger ? -1 : 1)) - padding());
}

int CardGallery::columns() const {
    return std::max(1, room() / (m_leastWidth + padding()));
}

int CardGallery::widthToFitAll() const {
    int widest = 0;
    for (int columns = 1; columns <= m_cardsToFit; ++columns) {
        const int rows = (m_cardsToFit + columns - 1) / columns;
        const QRectF cell(0, 0, std::max(1, room() / columns - padding()),
                          std::max(1, viewport()->height() / rows - padding()));
        widest = std::max(widest, static_cast<int>(fitCard(cell).width()));
    }
    return widest;
}

void CardGallery::fitColumns() {
    const int width = std::max(40, m_cardsToFit > 0 ? widthToFitAll() : room() / columns() - padding());
    if (width != m_faces->cardWidth())
        m_faces->setCardWidth(width);
}

CopyButtons CardGallery::buttonsOf(const QModelIndex& index) const {
    const QRect cell = visualRect(index);
    const int side = std::clamp(cell.width() / 5, 24, 36);
    const int belowCount = cell.height() * 15 / 100 + fontMetrics().height() + 14;
    return CopyButtons({cell.left() + 12, cell.top() + belowCount, cell.width() - 24, side});
}

void CardGallery::resizeEvent(QResizeEvent* event) {
    fitColumns();
    QListView::resizeEvent(event);
}

void CardGallery::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QListView::wheelEvent(event);
        return;
    }
    m_wheel += event->angleDelta().y();
    if (std::abs(m_wheel) >= QWheelEvent::DefaultDeltasPerStep)
        zoom(std::exchange(m_wheel, 0) > 0);
}

void CardGallery::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(Colors::of(palette()).muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    const QModelIndex index = m_offersButtons && m_pointer ? indexAt(*m_pointer) : QModelIndex();
    if (index.isValid()) {
        buttonsOf(index).paint(painter, palette(), index.data(CardDelegate::BadgeRole).toString().startsWith(u'×'));
    }
}

bool CardGallery::viewportEvent(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Leave) {
        m_pointer.reset();
        viewport()->update();
    } else if (m_offersButtons &&
               (type == QEvent::MouseMove || type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        const QModelIndex index = indexAt(mouse->pos());
        if (!m_pointer || indexAt(*m_pointer) != index)
            viewport()->update();
        m_pointer = mouse->pos();
        // Quick clicks on a button arrive as double clicks, and each must count once.
        if (const int change = buttonsOf(index).changeAt(mouse->pos());
            index.isValid() && change != 0 && mouse->button() == Qt::LeftButton) {
            selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
            Q_EMIT copiesAsked(index, change);
            return true;
        }
    }
    return QListView::viewportEvent(event);
}

} // namespace orbat
