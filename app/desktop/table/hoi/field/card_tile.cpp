#include "app/desktop/table/hoi/field/card_tile.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/table/hoi/field/tile_marks.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/text/names.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace orbat::hoi::ui {
namespace {

constexpr int glowWidth = 4;
constexpr QMargins glowMargins(glowWidth, glowWidth, glowWidth, glowWidth);

QString spokenName(const TableCard& card, const Card* face) {
    if (card.spot.area == Area::Deck)
        return worded(msg("Table", "Deck %1").arg(card.copies));
    if (card.isEmptySlot())
        return CardTile::tr("Empty slot: %1").arg(worded(orbat::nameOf(card.wanted)));
    QStringList parts{face != nullptr ? qs(face->name) : worded(orbat::nameOf(Trait::Hidden)),
                      areaName(card.spot.area)};
    if (card.condition != Condition::Ready)
        parts << worded(nameOf(card.condition));
    return parts.join(QStringLiteral(", "));
}

} // namespace

CardTile::CardTile(CardImages& images, QWidget* parent) : QAbstractButton(parent), m_images(images) {
    setContextMenuPolicy(Qt::CustomContextMenu);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& rect) {
        if (m_glide.state() == QAbstractAnimation::Running)
            setGeometry(rect.toRect());
    });
    connect(&images, &CardImages::ready, this, &CardTile::redraw);
}

void CardTile::present(TableCard card, const Card* face, const std::string& back, bool deciding) {
    const bool dims = card.spot.area == Area::Hand || card.spot.area == Area::Side || card.spot.area == Area::Choices;
    const bool dimmed = card.spent || (dims && deciding && !card.isLit());
    if (card != m_card || dimmed != m_dimmed)
        redraw();
    m_dimmed = dimmed;
    m_card = std::move(card);
    m_face = face != nullptr ? std::optional(*face) : std::nullopt;
    m_back = back;
    m_deciding = deciding;

    setAccessibleName(spokenName(m_card, face));
    setAccessibleDescription(m_card.notes.join(u'\n'));
    setFocusPolicy(m_card.isLit() ? Qt::TabFocus : Qt::NoFocus);
    setCursor(m_card.isLit() ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void CardTile::settle(const QRect& place, int milliseconds) {
    m_place = place;
    if (m_dragging || (m_glide.state() == QAbstractAnimation::Running && m_glide.endValue() == place + glowMargins))
        return;
    m_glide.stop();
    if (milliseconds == 0 || geometry() == place + glowMargins)
        return setGeometry(place + glowMargins);
    m_glide.setStartValue(geometry());
    m_glide.setEndValue(place + glowMargins);
    m_glide.setDuration(milliseconds);
    m_glide.start();
}

void CardTile::vanish(int milliseconds) {

    m_dragging = false;
    setEnabled(false);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    if (milliseconds == 0) {
        hide();
        return deleteLater();
    }
    const QRect whole = m_place;
    settle({whole.center(), QSize(1, 1)}, milliseconds);
    m_place = whole;
    connect(&m_glide, &QVariantAnimation::finished, this, &QObject::deleteLater);
}

void CardTile::setPassingCaption(const QString& caption) {
    if (std::exchange(m_passingCaption, caption) != caption)
        redraw();
}

void CardTile::redraw() {
    m_picture = {};
    update();
}

bool CardTile::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn)
        Q_EMIT looked(true);
    if (type == QEvent::Leave || type == QEvent::FocusOut)
        Q_EMIT looked(false);
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn || type == QEvent::FocusOut ||
        type == QEvent::PaletteChange)
        redraw();
    return QAbstractButton::event(event);
}

void CardTile::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = (m_place + glowMargins).size() * devicePixelRatioF();
    if (m_picture.size() != pixels) {
        m_picture = QPixmap(pixels);
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(Qt::transparent);
        QPainter picture(&m_picture);
        draw(picture);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(rect(), m_picture);
}

void CardTile::draw(QPainter& painter) const {
    const QRectF face(QPointF(glowWidth, glowWidth), m_place.size());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    const TileMarks marks(painter, face, palette(), font());
    if (m_card.isEmptySlot())
        return marks.emptySlot(m_card.wanted, m_card.optionalSlot);

    if (m_card.minor && !m_card.hinted && !underMouse())
        marks.faintGlow();
    else if (m_card.isLit())
        marks.glow(m_card.hinted, underMouse());
    else
        marks.shadow();
    if (m_face)
        m_images.paint(painter, face, *m_face);
    else
        m_images.paintBack(painter, face, m_back);
    if (m_face)
        marks.namePlate(*m_face);
    if (m_dimmed)
        marks.dim(m_card.spent);
    marks.condition(m_card.condition);
    marks.copies(m_card.copies);
    if (m_card.price)
        marks.price(*m_card.price);
    marks.caption(m_passingCaption.isEmpty() ? m_card.caption : m_passingCaption);
    if (m_card.isUsable())
        marks.usable();
    if (m_card.byHand)
        marks.byHand();
    if (m_card.hinted)
        marks.hintPointer();
    if (hasFocus())
        marks.focusFrame();
}

void CardTile::mousePressEvent(QMouseEvent* event) {
    m_grip = event->pos();
    QAbstractButton::mousePressEvent(event);
}

void CardTile::mouseMoveEvent(QMouseEvent* event) {
    const bool pulled = event->buttons().testFlag(Qt::LeftButton) &&
                        (event->pos() - m_grip).manhattanLength() >= 2 * QApplication::startDragDistance();
    if (!m_dragging && !(pulled && m_deciding && !m_card.isEmptySlot()))
        return QAbstractButton::mouseMoveEvent(event);
    m_dragging = true;
    m_glide.stop();
    setDown(false);
    raise();
    const QPoint pointer = mapToParent(event->pos());
    move(pointer - m_grip);
    Q_EMIT dragged(pointer);
}

void CardTile::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(m_dragging, false))
        Q_EMIT dropped(mapToParent(event->pos()));
    else
        QAbstractButton::mouseReleaseEvent(event);
}

void CardTile::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Space)
        QAbstractButton::keyPressEvent(event);
    else
        event->ignore(); // The field moves the focus.
}

} // namespace orbat::hoi::ui
