#include "app/desktop/look/box_canvas.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/style/colors.h"
#include "app/render/face/face_layout.h"
#include "core/cards/fields/field.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace orbat {
namespace {

constexpr double edgeReach = 7; // Pixels.
constexpr double snapReach = 6; // This and the next in the units of a face.
constexpr double gridStep = 2;

Qt::CursorShape cursorFor(Qt::Edges edges) {
    const bool across = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool down = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && down)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    return across ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

QRectF draggedArea(const QRectF& area, Qt::Edges edges, QPointF by) {
    if (!edges)
        return area.translated(by);
    const QSizeF spare = area.size() - QSizeF(leastBoxSide, leastBoxSide);
    return area.adjusted(edges.testFlag(Qt::LeftEdge) ? std::min(by.x(), spare.width()) : 0,
                         edges.testFlag(Qt::TopEdge) ? std::min(by.y(), spare.height()) : 0,
                         edges.testFlag(Qt::RightEdge) ? std::max(by.x(), -spare.width()) : 0,
                         edges.testFlag(Qt::BottomEdge) ? std::max(by.y(), -spare.height()) : 0);
}

} // namespace

QString captionOf(const FaceBox& box) {
    if (box.content != BoxContent::Field)
        return worded(nameOf(box.content));
    if (const std::optional<Field> field = findField(box.field))
        return worded(nameOf(*field));
    if (box.field == "set" || box.field == "version")
        return box.field == "set" ? BoxCanvas::tr("Set") : BoxCanvas::tr("Version");
    return !box.field.empty()  ? qs(box.field)
           : box.label.empty() ? worded(nameOf(box.content))
                               : '"' + qs(box.label) + '"';
}

BoxCanvas::BoxCanvas(ThemeDraft& draft, CardPainter& painter, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_painter(painter) {
    setObjectName("boxCanvas");
    setAccessibleName(tr("Card face"));
    setAccessibleDescription(tr("Drag a box or its edges. Arrow keys move it, and with Shift they resize it."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&draft, &ThemeDraft::changed, this, [this] {
        m_stale = true;
        update();
    });
}

void BoxCanvas::setSample(Card card) {
    m_sample = std::move(card);
    m_stale = true;
    update();
}

QRectF BoxCanvas::cardRect() const {
    return fitCard(QRectF(rect()).adjusted(14, 14, -14, -14)).toRect();
}

QTransform BoxCanvas::toWidget() const {
    const QRectF card = cardRect();
    const double scale = std::min(card.width() / designSize.width(), card.height() / designSize.height());
    return QTransform::fromTranslate(card.left(), card.top()).scale(scale, scale);
}

void BoxCanvas::renderIfStale() {
    const QSize pixels = (cardRect().size() * devicePixelRatio()).toSize();
    if (!std::exchange(m_stale, false) && m_face.size() == pixels)
        return;
    m_painter.previewTheme(m_draft.theme());
    m_boxes.clear();
    m_face = cardImage(pixels, true, [this](QPainter& painter, const QRectF& area) {
        if (m_draft.kind() == m_sample.kind)
            m_boxes = m_painter.paintFace(painter, area, m_sample, {0, false}).boxes;
        else
            m_painter.paintBack(painter, area, m_sample.set, {0, false});
    });
}

QRectF BoxCanvas::placeOf(int box) {
    renderIfStale();
    return box >= 0 && box < std::ssize(m_boxes) ? toWidget().mapRect(m_boxes[static_cast<std::size_t>(box)])
                                                 : QRectF();
}

void BoxCanvas::paintEvent(QPaintEvent*) {
    renderIfStale();
    QPainter painter(this);
    painter.fillRect(rect(), Colors::of(palette()).table);
    painter.drawImage(cardRect(), m_face);
    paintBoxes(painter);
}

void BoxCanvas::paintBoxes(QPainter& painter) {
    const QColor accent = Colors::of(palette()).accent;
    const auto outline = [&](const QRectF& place, Qt::PenStyle style, double width) {
        painter.setPen(QPen(Qt::white, width + 1.5));
        painter.drawRect(place);
        painter.setPen(QPen(accent, width, style));
        painter.drawRect(place);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < std::ssize(m_boxes); ++index) {
        const FaceBox& box = m_draft.theme().frame(m_sample.kind).boxes[static_cast<std::size_t>(index)];
        const bool blank =
            box.content == BoxContent::Field
                ? (box.field.empty() ? box.label : fieldOnFace(box.field, m_sample, m_painter.catalogue())).empty()
                : box.content == BoxContent::Tech && m_sample.tech == 0;
        if (blank) { // It shows on other cards, so it must be found on this one.
            painter.fillRect(placeOf(index), QColor(255, 255, 255, 150));
            painter.setPen(Qt::black);
            painter.drawText(placeOf(index), Qt::AlignCenter,
                             fontMetrics().elidedText(captionOf(box), Qt::ElideRight, qRound(placeOf(index).width())));
        }
        if (blank || index == m_hovered)
            outline(placeOf(index), Qt::DashLine, 1);
    }

    const QRectF selected = placeOf(m_draft.boxIndex());
    if (selected.isNull())
        return;
    outline(selected, Qt::SolidLine, hasFocus() ? 2 : 1);
    painter.setBrush(Qt::white);
    for (const double x : {selected.left(), selected.center().x(), selected.right()}) {
        for (const double y : {selected.top(), selected.center().y(), selected.bottom()}) {
            if (QPointF(x, y) != selected.center())
                painter.drawRect(QRectF(x - 3, y - 3, 6, 6));
        }
    }
}

/// The smallest, so that a box can be reached whatever lies around it.
int BoxCanvas::boxAt(QPointF point) {
    const auto sizeOf = [this](int box) { return placeOf(box).width() * placeOf(box).height(); };
    renderIfStale();
    int found = -1;
    for (int box = 0; box < std::ssize(m_boxes); ++box) {
        if (placeOf(box).contains(point) && (found < 0 || sizeOf(box) <= sizeOf(found)))
            found = box;
    }
    return found;
}

Qt::Edges BoxCanvas::edgesAt(QPointF point) {
    const QRectF box = placeOf(m_draft.boxIndex());
    if (box.isNull() || !box.adjusted(-edgeReach, -edgeReach, edgeReach, edgeReach).contains(point))
        return {};
    const QSizeF inward = (box.size() / 4).boundedTo({edgeReach, edgeReach}); // A thin box must still be movable.
    Qt::Edges edges;
    edges.setFlag(Qt::LeftEdge, point.x() < box.left() + inward.width())
        .setFlag(Qt::RightEdge, point.x() > box.right() - inward.width());
    edges.setFlag(Qt::TopEdge, point.y() < box.top() + inward.height())
        .setFlag(Qt::BottomEdge, point.y() > box.bottom() - inward.height());
    return edges;
}

void BoxCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const Qt::Edges edges = edgesAt(event->position());
    if (!edges)
        m_draft.select(m_draft.kind(), boxAt(event->position()));
    renderIfStale();
    if (m_draft.boxIndex() < 0 || m_boxes.empty())
        return;
    const auto index = static_cast<std::size_t>(m_draft.boxIndex());
    m_drag = {event->position(), m_draft.theme().frame(m_sample.kind).boxes[index].area, m_boxes[index], edges};
    m_snapTo = m_boxes;
    m_snapTo[index] = QRectF({}, designSize);
    ++m_drags;
}

double BoxCanvas::snapped(double distance, Qt::Orientation direction) const {
    const bool across = direction == Qt::Horizontal;
    const auto linesOf = [across](const QRectF& area) {
        return across ? std::array{area.left(), area.center().x(), area.right()}
                      : std::array{area.top(), area.center().y(), area.bottom()};
    };
    const std::array moving{!m_drag->edges || m_drag->edges.testFlag(across ? Qt::LeftEdge : Qt::TopEdge),
                            !m_drag->edges,
                            !m_drag->edges || m_drag->edges.testFlag(across ? Qt::RightEdge : Qt::BottomEdge)};
    double best = std::round(distance / gridStep) * gridStep;
    double nearest = snapReach;
    for (const QRectF& other : m_snapTo) {
        for (std::size_t own = 0; own < moving.size(); ++own) {
            for (std::size_t theirs = 0; theirs < moving.size(); ++theirs) {
                const double meeting = linesOf(other)[theirs] - linesOf(m_drag->shown)[own];
                if (moving[own] && (own == 1) == (theirs == 1) &&
                    std::abs(meeting - distance) < nearest) { // Middle to middle, edge to edge.
                    nearest = std::abs(meeting - distance);
                    best = meeting;
                }
            }
        }
    }
    return best;
}

void BoxCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) {
        const Qt::Edges edges = edgesAt(event->position());
        const int box = boxAt(event->position());
        setCursor(edges ? cursorFor(edges) : box >= 0 ? Qt::SizeAllCursor : Qt::ArrowCursor);
        if (std::exchange(m_hovered, box) != box)
            update();
        return;
    }
    const QPointF pixels = event->position() - m_drag->from;
    m_drag->moved = m_drag->moved || pixels.manhattanLength() > 3; // A click only selects.
    QPointF by = pixels / toWidget().m11();
    if (!event->modifiers().testFlag(Qt::AltModifier))
        by = {snapped(by.x(), Qt::Horizontal), snapped(by.y(), Qt::Vertical)};
    if (m_drag->moved)
        setArea(draggedArea(m_drag->area, m_drag->edges, by), QStringLiteral("drag %1").arg(m_drags));
}

void BoxCanvas::mouseReleaseEvent(QMouseEvent*) {
    m_drag.reset();
}

void BoxCanvas::keyPressEvent(QKeyEvent* event) {
    constexpr double step = 5;
    const int key = event->key();
    const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                            (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (m_draft.boxIndex() >= 0 && (key == Qt::Key_Delete || key == Qt::Key_Backspace))
        return m_draft.removeBox();
    if (m_draft.boxIndex() < 0 || direction.isNull())
        return QWidget::keyPressEvent(event);
    const QRectF area = m_draft.theme().frame(*m_draft.kind()).boxes[static_cast<std::size_t>(m_draft.boxIndex())].area;
    setArea(draggedArea(area,
                        event->modifiers().testFlag(Qt::ShiftModifier) ? Qt::RightEdge | Qt::BottomEdge : Qt::Edges(),
                        direction * step),
            QStringLiteral("keys"));
}

void BoxCanvas::leaveEvent(QEvent*) {
    m_hovered = -1;
    update();
}

/// Some of the box stays on the card, so that it can be found again.
void BoxCanvas::setArea(QRectF area, const QString& gesture) {
    constexpr double longestSide = 1000;
    area.setSize(area.size().boundedTo({longestSide, longestSide}));
    area.moveTo(std::clamp(area.x(), leastBoxSide - area.width(), designSize.width() - leastBoxSide),
                std::clamp(area.y(), leastBoxSide - area.height(), designSize.height() - leastBoxSide));
    const auto tidy = [](double length) { return std::round(length * 10) / 10; };
    m_draft.editBox(
        tr("Move a box"),
        [&](Theme& theme) {
            m_draft.boxIn(theme)->area = {tidy(area.x()), tidy(area.y()), tidy(area.width()), tidy(area.height())};
        },
        gesture);
}

} // namespace orbat
