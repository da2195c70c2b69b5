#include "app/desktop/cards/art/crop_dialog.h"

#include "app/desktop/widgets/labels.h"
#include "app/render/card_painter.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>
#include <array>
#include <cmath>

namespace orbat {
namespace {

constexpr double handleReach = 12;
constexpr double leastFramePixels = 8;
constexpr double zoomStep = 1.05;
constexpr double artAspect = 1.9;

/// Each corner is two places from its opposite.
std::array<QPointF, 4> cornersOf(const QRectF& frame) {
    return {frame.topLeft(), frame.topRight(), frame.bottomRight(), frame.bottomLeft()};
}

} // namespace

CropArea::CropArea(QImage picture, QWidget* parent)
    : QWidget(parent), m_picture(std::move(picture)), m_frame(m_picture.rect()) {
    m_preview =
        m_picture.scaled(m_picture.size().boundedTo({1600, 1600}), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Part of the picture to keep"));
}

void CropArea::setAspect(double aspect) {
    m_aspect = aspect;
    QRectF frame({}, aspect > 0 ? QSizeF(aspect, 1).scaled(m_picture.size(), Qt::KeepAspectRatio) : m_picture.size());
    frame.moveCenter(QRectF(m_picture.rect()).center());
    setFrame(frame);
}

QTransform CropArea::toScreen() const {
    const double scale =
        std::min((width() - handleReach) / m_picture.width(), (height() - handleReach) / m_picture.height());
    return QTransform::fromTranslate((width() - m_picture.width() * scale) / 2,
                                     (height() - m_picture.height() * scale) / 2)
        .scale(scale, scale);
}

void CropArea::setFrame(QRectF frame) {
    if (frame.width() > m_picture.width() || frame.height() > m_picture.height())
        frame.setSize(frame.size().scaled(m_picture.size(), Qt::KeepAspectRatio));
    if (std::min(frame.width(), frame.height()) < leastFramePixels)
        return;
    frame.moveTo(std::max(0.0, std::min(frame.x(), m_picture.width() - frame.width())),
                 std::max(0.0, std::min(frame.y(), m_picture.height() - frame.height())));
    m_frame = frame;
    update();
}

void CropArea::scaleFrame(double factor) {
    QRectF frame({}, m_frame.size() * factor);
    frame.moveCenter(m_frame.center());
    setFrame(frame);
}

void CropArea::stretchTo(QPointF corner) {
    const QPointF reach = corner - m_anchor;
    const QSizeF room(reach.x() < 0 ? m_anchor.x() : m_picture.width() - m_anchor.x(),
                      reach.y() < 0 ? m_anchor.y() : m_picture.height() - m_anchor.y());
    QSizeF size(std::abs(reach.x()), std::abs(reach.y()));
    if (m_aspect > 0)
        size = QSizeF(m_aspect, 1)
                   .scaled(QSizeF(m_aspect, 1).scaled(size, Qt::KeepAspectRatioByExpanding).boundedTo(room),
                           Qt::KeepAspectRatio);
    size = size.boundedTo(room);
    setFrame(QRectF(m_anchor, QSizeF(std::copysign(size.width(), reach.x()), std::copysign(size.height(), reach.y())))
                 .normalized());
}

void CropArea::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRectF whole = toScreen().mapRect(QRectF(m_picture.rect()));
    const QRectF frame = toScreen().mapRect(m_frame);
    painter.drawImage(whole, m_preview);
    QPainterPath outside;
    outside.addRect(whole);
    outside.addRect(frame);
    painter.fillPath(outside, QColor(0, 0, 0, 150));
    painter.setPen(QPen(hasFocus() ? palette().highlight() : palette().mid(), 2));
    painter.drawRect(frame);
    painter.setBrush(Qt::white);
    for (const QPointF corner : cornersOf(frame))
        painter.drawEllipse(corner, 4, 4);
}

void CropArea::mousePressEvent(QMouseEvent* event) {
    const QPointF at = toScreen().inverted().map(event->position());
    const auto corners = cornersOf(m_frame);
    m_moving = m_frame.contains(at);
    m_anchor = m_moving ? at - m_frame.topLeft()
                        : QPointF(std::clamp<double>(at.x(), 0, m_picture.width()),
                                  std::clamp<double>(at.y(), 0, m_picture.height()));
    for (std::size_t i = 0; i < corners.size(); ++i) {
        if (QLineF(toScreen().map(corners[i]), event->position()).length() <= handleReach) {
            m_moving = false;
            m_anchor = corners[(i + 2) % corners.size()];
        }
    }
}

void CropArea::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = toScreen().inverted().map(event->position());
    if (m_moving)
        setFrame({at - m_anchor, m_frame.size()});
    else
        stretchTo(at);
}

void CropArea::keyPressEvent(QKeyEvent* event) {
    const double step = std::max(m_picture.width(), m_picture.height()) / 100.0;
    switch (event->key()) {
    case Qt::Key_Left:
        return setFrame(m_frame.translated(-step, 0));
    case Qt::Key_Right:
        return setFrame(m_frame.translated(step, 0));
    case Qt::Key_Up:
        return setFrame(m_frame.translated(0, -step));
    case Qt::Key_Down:
        return setFrame(m_frame.translated(0, step));
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return scaleFrame(zoomStep);
    case Qt::Key_Minus:
        return scaleFrame(1 / zoomStep);
    default:
        QWidget::keyPressEvent(event);
    }
}

void CropArea::wheelEvent(QWheelEvent* event) {
    scaleFrame(std::pow(zoomStep, -event->angleDelta().y() / 120.0));
}

CropDialog::CropDialog(const QImage& picture, QRect earlier, bool wholeCard, QWidget* parent)
    : QDialog(parent), m_area(new CropArea(picture, this)) {
    setWindowTitle(tr("Crop"));
    auto* shape = new QComboBox(this);
    shape->setAccessibleName(tr("Shape"));
    shape->addItem(tr("Art window"), artAspect);
    shape->addItem(tr("Whole card"), standardCardSize.width() / standardCardSize.height());
    shape->addItem(tr("Any shape"), 0.0);
    const auto fitsEarlier = [&](int index) {
        const double aspect = shape->itemData(index).toDouble();
        // Allows for rounding.
        return aspect == 0 || std::abs(earlier.width() - earlier.height() * aspect) <= 1 + aspect;
    };
    shape->setCurrentIndex(earlier.isEmpty() ? int{wholeCard} : fitsEarlier(0) ? 0 : fitsEarlier(1) ? 1 : 2);
    const auto takeShape = [this, shape] { m_area->setAspect(shape->currentData().toDouble()); };
    connect(shape, &QComboBox::activated, this, takeShape);
    takeShape();
    m_area->setFrame(earlier);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Crop"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* uncrop = new QPushButton(tr("Whole picture"), this);
    uncrop->setObjectName("uncrop");
    uncrop->setAutoDefault(false);
    connect(uncrop, &QPushButton::clicked, this, [this] {
        m_area->setAspect(0);
        accept();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(shape);
    row->addWidget(uncrop);
    row->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_area, 1);
    column->addWidget(
        makeLabel(tr("Drag the frame or its corners, or use the arrow keys, + and −."), TextStyle::Muted));
    column->addLayout(row);
    m_area->setFocus();
}

} // namespace orbat
