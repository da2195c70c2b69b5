#include "app/desktop/table/hoi/field/card_tile.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/table/hoi/field/tile_painter.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/text/names.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace orbat::hoi::ui {
namespace {

constexpr int glowWidth = 4;
constexpr QMargins glowMargins(glowWidth, glowWidth, glowWidth, glowWidth);

QString spokenName(const TableCard& card) {
    if (card.spot.area == Area::Deck)
        return worded(msg("Table", "Deck %1").arg(card.copies));
    if (card.token)
        return worded(tokenText(*card.token));
    QStringList parts{card.face ? qs(card.face->name) : worded(orbat::nameOf(Trait::Hidden)), areaName(card.spot.area)};
    if (card.condition != Condition::Ready)
        parts << worded(nameOf(card.condition));
    if (card.marked)
        parts << CardTile::tr("marked");
    for (const Standing& standing : card.standings)
        parts << standing.text;
    parts << card.tag.text;
    parts.removeAll(QString());
    return parts.join(QStringLiteral(", "));
}

/// What goes into the kept picture, which is slow to draw for its words,
auto printOf(const TableCard& card) {
    return std::tie(card.face, card.spot, card.own, card.condition, card.tag, card.price, card.points, card.standings,
                    card.copies, card.token, card.inForce, card.armorChanged, card.piercingChanged);
}

/// and what is drawn around and over it each time.
auto marksOf(const TableCard& card) {
    return std::tie(card.cue, card.marked, card.faded, card.hinted, card.usable, card.byHand);
}

bool showsItsFace(const TableCard& card) {
    return !card.isOnALine() && !card.token && card.spot.area != Area::InPlay && card.spot.area != Area::Side;
}

} // namespace

CardTile::CardTile(CardImages& images, QWidget* parent) : QAbstractButton(parent), m_images(images) {
    setContextMenuPolicy(Qt::CustomContextMenu);
    m_glide.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& rect) {
        if (m_glide.state() == QAbstractAnimation::Running)
            setGeometry(rect.toRect());
    });
    connect(&images, &CardImages::ready, this, [this] {
        if (showsItsFace(m_card))
            redraw();
    });
}

void CardTile::present(TableCard card, const std::string& back) {
    if (card == m_card && back == m_back)
        return;
    if (printOf(card) != printOf(m_card) || back != m_back)
        redraw();
    else if (marksOf(card) != marksOf(m_card))
        update();
    m_card = std::move(card);
    m_back = back;
    setAccessibleName(spokenName(m_card));
    setAccessibleDescription(m_card.notes.join(u'\n'));
    setFocusPolicy(m_card.cue != Cue::None ? Qt::TabFocus : Qt::NoFocus);
    setCursor(m_card.cue != Cue::None ? Qt::PointingHandCursor : Qt::ArrowCursor);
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

void CardTile::redraw() {
    m_picture = {};
    update();
}

bool CardTile::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn)
        Q_EMIT looked(true, type == QEvent::FocusIn);
    if (type == QEvent::Leave || type == QEvent::FocusOut)
        Q_EMIT looked(false, type == QEvent::FocusOut);
    if (type == QEvent::Enter || type == QEvent::Leave || type == QEvent::FocusIn || type == QEvent::FocusOut)
        update();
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
    const QSizeF whole = (m_place + glowMargins).size();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(width() / whole.width(), height() / whole.height());
    const TilePainter tile(painter, {QPointF(glowWidth, glowWidth), m_place.size()}, m_card, palette(), font());
    tile.surround(underMouse());
    painter.drawPixmap(0, 0, m_picture);
    tile.badges(hasFocus());
}

void CardTile::draw(QPainter& painter) const {
    const QRectF face(QPointF(glowWidth, glowWidth), m_place.size());
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);

    const TilePainter tile(painter, face, m_card, palette(), font());
    if (m_card.token) {
        tile.token();
    } else if (m_card.isOnALine()) {
        tile.unit();
    } else if (!showsItsFace(m_card)) {
        tile.bar();
    } else {
        // In a crowded hand only the left of each face shows.
        const QRectF whole(face.topLeft(), QSizeF(face.height() * 63 / 88, face.height()));
        painter.setClipRect(face);
        m_card.face ? m_images.paint(painter, whole, *m_card.face) : m_images.paintBack(painter, whole, m_back);
        painter.setClipping(false);
        tile.onFace();
    }
}

void CardTile::mousePressEvent(QMouseEvent* event) {
    m_grip = event->pos();
    QAbstractButton::mousePressEvent(event);
}

void CardTile::mouseMoveEvent(QMouseEvent* event) {
    const bool pulled = event->buttons().testFlag(Qt::LeftButton) &&
                        (event->pos() - m_grip).manhattanLength() >= 2 * QApplication::startDragDistance();
    if (!m_dragging && !(pulled && m_card.own && (m_card.cue != Cue::None || !m_card.moves.empty())))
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
    else
        event->ignore(); // The field moves the focus, and Space goes on.
}

} // namespace orbat::hoi::ui
