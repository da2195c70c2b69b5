#include "app/desktop/games/common/spot_canvas.h"

#include "app/desktop/style/colors.h"

#include <QAbstractButton>
#include <QKeyEvent>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace orbat {

class SpotButton : public QAbstractButton {
public:
    using QAbstractButton::QAbstractButton;

    [[nodiscard]] QString group() const { return spot.id.section(u'-', 0, 0); }

    Spot spot;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {}
};

SpotCanvas::SpotCanvas(QSizeF least, std::function<void(Easel&)> draw, QWidget* parent)
    : QWidget(parent), m_least(least), m_draw(std::move(draw)) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

double SpotCanvas::scale() const {
    return std::max(0.01, std::min(width() / m_least.width(), height() / m_least.height()));
}

QRect SpotCanvas::inPixels(const QRectF& area) const {
    return QTransform::fromScale(scale(), scale()).mapRect(area).toRect();
}

void SpotCanvas::setSpots(std::vector<Spot> spots) {
    QHash<QString, SpotButton*> stale = std::exchange(m_buttons, {});
    const QStringList before = std::exchange(m_order, {});
    for (Spot& spot : spots) {
        SpotButton* button = stale.take(spot.id);
        if (button == nullptr) {
            button = new SpotButton(this);
            button->setObjectName(spot.id);
            button->setMouseTracking(true);
            button->installEventFilter(this);
            connect(button, &QAbstractButton::clicked, this, [button] {
                // A copy, since choosing replaces the spots.
                if (const std::function<void()> choose = button->spot.choose)
                    choose();
            });
            button->show();
        }
        button->setGeometry(inPixels(spot.area));
        button->setAccessibleName(spot.name);
        m_buttons.insert(spot.id, button);
        m_order.append(spot.id);
        button->spot = std::move(spot);
    }
    assignTabStops();
    for (qsizetype index = 0; m_order != before && index < m_order.size(); ++index)
        m_buttons[m_order[index]]->raise();
    for (SpotButton* button : std::as_const(stale)) {
        if (button->hasFocus())
            lead(m_tabStops.value(button->group(), m_order.value(0)));
        button->setObjectName({});
        button->hide();
        button->deleteLater();
    }
    if (!m_buttons.contains(m_pointed))
        m_pointed.clear();
    update();
}

void SpotCanvas::assignTabStops() {
    m_tabStops.removeIf([this](const auto& stop) { return !m_buttons.contains(stop.value()); });
    for (const QString& id : std::as_const(m_order)) {
        SpotButton* button = m_buttons[id];
        if (!m_tabStops.contains(button->group()))
            m_tabStops.insert(button->group(), id);
        button->setFocusPolicy(m_tabStops[button->group()] == id ? Qt::StrongFocus : Qt::ClickFocus);
    }
}

void SpotCanvas::lead(const QString& id) {
    if (SpotButton* button = m_buttons.value(id))
        button->setFocus(Qt::OtherFocusReason);
}

void SpotCanvas::describePointed(const QString& text) {
    if (SpotButton* button = m_buttons.value(m_pointed))
        button->setAccessibleDescription(text);
}

void SpotCanvas::point(const QString& id) {
    if (std::exchange(m_pointed, id) == id)
        return;
    Q_EMIT pointedChanged();
    update();
}

bool SpotCanvas::pressKey(SpotButton& button, const QKeyEvent& key) {
    const QPointF way((key.key() == Qt::Key_Right) - (key.key() == Qt::Key_Left),
                      (key.key() == Qt::Key_Down) - (key.key() == Qt::Key_Up));
    const bool chooses = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Space;
    if (way.isNull() && !chooses)
        return false;
    m_byKeyboard = true;
    point(button.spot.id);
    update();
    if (chooses) {
        button.click();
        return true;
    }
    SpotButton* nearest = &button;
    double least = std::numeric_limits<double>::max();
    for (const QString& id : std::as_const(m_order)) {
        const QPointF offset = m_buttons[id]->spot.area.center() - button.spot.area.center();
        const double ahead = QPointF::dotProduct(offset, way);
        const double effort = ahead + 3 * std::abs(offset.x() * way.y() - offset.y() * way.x());
        if (ahead > 1 && effort < least) {
            least = effort;
            nearest = m_buttons[id];
        }
    }
    nearest->setFocus(Qt::OtherFocusReason);
    return true;
}

bool SpotCanvas::eventFilter(QObject* watched, QEvent* event) {
    const auto button = [watched] { return static_cast<SpotButton*>(watched); };
    switch (event->type()) {
    case QEvent::KeyPress:
        return pressKey(*button(), *static_cast<QKeyEvent*>(event));
    case QEvent::Enter:
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
        if (std::exchange(m_byKeyboard, false))
            update();
        point(button()->spot.id);
        break;
    case QEvent::Leave:
        if (!m_byKeyboard)
            point({});
        break;
    case QEvent::FocusIn: {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        m_byKeyboard = m_byKeyboard || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        m_tabStops[button()->group()] = button()->spot.id;
        assignTabStops();
        if (m_byKeyboard)
            point(button()->spot.id);
        break;
    }
    case QEvent::FocusOut:
        if (m_byKeyboard)
            point({});
        break;
    default:
        break;
    }
    return false;
}

void SpotCanvas::resizeEvent(QResizeEvent* /*event*/) {
    Q_EMIT resized();
}

void SpotCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    Easel easel(painter, m_glyphs, palette());
    easel.box(rect(), Colors::of(palette()).table, Qt::NoPen, 6);
    painter.scale(scale(), scale());
    m_draw(easel);
    if (const SpotButton* button = m_buttons.value(m_pointed); button != nullptr && m_byKeyboard) {
        easel.box(grown(button->spot.area, 1), Qt::transparent, QPen(easel.paper, 4));
        easel.box(grown(button->spot.area, 1), Qt::transparent, QPen(easel.ink, 2, Qt::DotLine));
    }
}

} // namespace orbat
