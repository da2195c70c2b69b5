#include "app/desktop/cards/art/framed_face.h"

#include "app/desktop/faces/card_images.h"
#include "core/cards/card_limits.h"
#include "database/formats/themes/face_box.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace orbat {
namespace {

double toThreeDecimals(double value) {
    return std::round(value * 1000) / 1000;
}

} // namespace

FramedFace::FramedFace(CardImages& images, PictureSource pictures, QWidget* parent)
    : CardFace(images, parent), m_images(images), m_painter({}, std::move(pictures)) {
    m_painter.setLive(true);
    setFocusPolicy(Qt::ClickFocus);
    m_rest.setSingleShot(true);
    m_rest.setInterval(350);
    connect(&m_rest, &QTimer::timeout, this, &FramedFace::finish);
    connect(&images, &CardImages::ready, this, [this] {
        if (!m_draggedFrom && !m_rest.isActive())
            m_adjusted.reset();
    });
}

bool FramedFace::beginAdjusting() {
    if (!card() || (card()->art.empty() && card()->face.empty()))
        return false;
    if (!m_adjusted || (!m_draggedFrom && !m_rest.isActive()) || m_adjusted->ref() != card()->ref()) {
        m_adjusted = card();
        m_painter.setCatalogue(m_images.catalogue());
        render();
    }
    return true;
}

void FramedFace::render() {
    const QSize pixels = (fitCard(contentsRect()).size() * devicePixelRatio()).toSize();
    m_image = cardImage(pixels, true, [this](QPainter& painter, const QRectF& area) {
        m_report = m_painter.paintFace(painter, area, *m_adjusted, {0, false});
    });
    update();
}

void FramedFace::panBy(QPointF distance) {
    const QSizeF hidden = m_report.picture.size() - m_report.pictureWindow.size();
    const auto moved = [](double share, double length, double room) {
        return room > 1 ? std::clamp(share - length / room, 0.0, 1.0) : share;
    };
    Framing& framing = m_adjusted->framing;
    framing.x = moved(framing.x, distance.x(), hidden.width());
    framing.y = moved(framing.y, distance.y(), hidden.height());
    render();
}

void FramedFace::zoomBy(int steps) {
    constexpr double step = 1.1;
    if (!beginAdjusting())
        return;
    double& zoom = m_adjusted->framing.zoom;
    zoom = std::clamp<double>(zoom * std::pow(step, steps), 1, cardLimits::zoom);
    render();
    m_rest.start();
}

void FramedFace::finish() {
    m_rest.stop();
    if (!m_adjusted || m_draggedFrom)
        return;
    Framing& framing = m_adjusted->framing;
    framing = {toThreeDecimals(framing.zoom), toThreeDecimals(framing.x), toThreeDecimals(framing.y)};
    Q_EMIT framed(m_adjusted->ref(), Framing(framing));
}

void FramedFace::paintEvent(QPaintEvent* event) {
    CardFace::paintEvent(event); // It also asks for the sharp face.
    if (m_adjusted && card() &&
        (m_draggedFrom || m_rest.isActive() ? m_adjusted->ref() == card()->ref() : m_adjusted == card()))
        QPainter(this).drawImage(fitCard(contentsRect()), m_image);
}

void FramedFace::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && beginAdjusting()) {
        m_draggedFrom = event->position();
        setCursor(Qt::ClosedHandCursor);
    }
}

void FramedFace::mouseMoveEvent(QMouseEvent* event) {
    if (m_draggedFrom)
        panBy((event->position() - *std::exchange(m_draggedFrom, event->position())) * designSize.width() /
              fitCard(contentsRect()).width());
}

void FramedFace::mouseReleaseEvent(QMouseEvent*) {
    unsetCursor();
    if (std::exchange(m_draggedFrom, std::nullopt))
        finish();
}

void FramedFace::wheelEvent(QWheelEvent* event) {
    if (const int turn = event->angleDelta().y(); turn != 0)
        zoomBy(turn > 0 ? 1 : -1);
}

void FramedFace::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 12;
    const int key = event->key();
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        return zoomBy(key == Qt::Key_Minus ? -1 : 1);
    if (direction.isNull() || !beginAdjusting())
        return CardFace::keyPressEvent(event);
    panBy(direction * step);
    m_rest.start();
}

} // namespace orbat
