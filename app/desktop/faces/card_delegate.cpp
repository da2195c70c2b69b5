#include "app/desktop/faces/card_delegate.h"

#include "app/desktop/faces/card_images.h"
#include "app/desktop/style/icons.h"
#include "app/render/card_painter.h"

#include <QListView>
#include <QPainter>
#include <QScrollBar>

namespace orbat {
namespace {

constexpr int galleryMargin = 6;

/// On the art's top right corner, where it hides nothing that a player needs.
void paintBadge(QPainter& painter, const QRectF& card, const QString& text, const QStyleOptionViewItem& option) {
    QFont font = option.font;
    font.setBold(true);
    const QFontMetricsF metrics(font);
    const double height = metrics.height() + 6;
    const QString shown = metrics.elidedText(text, Qt::ElideRight, card.width() * 0.6);
    QRectF badge(0, 0, std::max(height, metrics.horizontalAdvance(shown) + 14), height);
    badge.moveTopRight({card.right() - card.width() * 0.06, card.top() + card.height() * 0.15});

    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(24, 27, 30));
    painter.drawRoundedRect(badge, height / 2, height / 2);
    painter.setFont(font);
    painter.drawText(badge, Qt::AlignCenter, shown);
}

/// On the art's top left corner.
void paintWarningSign(QPainter& painter, const QRectF& card, const QStyleOptionViewItem& option) {
    const double side = option.fontMetrics.height() + 8;
    const QRectF disc(card.left() + card.width() * 0.06, card.top() + card.height() * 0.15, side, side);
    const Colors colors = Colors::of(option.palette);
    painter.setPen(QPen(colors.ink(Tone::Warning), 1.5));
    painter.setBrush(colors.wash(Tone::Warning));
    painter.drawEllipse(disc);
    icon(Tone::Warning).paint(&painter, disc.adjusted(4, 3, -4, -5).toRect());
}

} // namespace

CardDelegate::CardDelegate(CardImages& images, QListView* view)
    : QStyledItemDelegate(view), m_images(images), m_view(view) {
    view->setItemDelegate(this);
    view->setFlow(QListView::LeftToRight);
    view->setWrapping(true);
    view->setResizeMode(QListView::Adjust);
    view->setUniformItemSizes(true);
    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->verticalScrollBar()->setSingleStep(40);
    view->viewport()->setAttribute(Qt::WA_Hover);
    connect(&images, &CardImages::ready, view->viewport(), qOverload<>(&QWidget::update));
}

void CardDelegate::setCardWidth(int width) {
    m_cardWidth = width;
    m_view->doItemsLayout();
}

void CardDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QRectF area =
        fitCard(QRectF(option.rect).adjusted(galleryMargin, galleryMargin, -galleryMargin, -galleryMargin));
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);

    const bool selected = option.state.testFlag(QStyle::State_Selected);
    if (selected || option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
        const double radius = area.width() * cardCornerRatio + 3;
        painter->setPen(QPen(option.palette.color(QPalette::Active, QPalette::Highlight), selected ? 3.5 : 1.5));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(area.adjusted(-3, -3, 3, 3), radius, radius);
    }

    painter->setOpacity(index.data(DimmedRole).toBool() ? 0.4 : 1);
    if (const auto* card = index.data(CardRole).value<const Card*>())
        m_images.paint(*painter, area, *card);
    else
        m_images.paint(*painter, area, unknownCard(index.data().toString().toStdString()));
    painter->setOpacity(1);
    if (const QString badge = index.data(BadgeRole).toString(); !badge.isEmpty())
        paintBadge(*painter, area, badge, option);
    if (index.data(WarningRole).toBool())
        paintWarningSign(*painter, area, option);
    painter->restore();
}

QSize CardDelegate::sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const {
    return {m_cardWidth + 2 * galleryMargin, cardHeightFor(m_cardWidth) + 2 * galleryMargin};
}

} // namespace orbat
