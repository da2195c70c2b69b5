#include "app/desktop/table/hoi/field/arrow_layer.h"

#include "app/render/symbols.h"

#include <QPainter>

namespace orbat::hoi::ui {

ArrowLayer::ArrowLayer(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void ArrowLayer::present(std::vector<Flight> flights) {
    if (flights.empty() && m_flights.empty())
        return;
    m_flights = std::move(flights);
    setGeometry(parentWidget()->rect());
    setVisible(!m_flights.empty());
    raise();
    update();
}

void ArrowLayer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Flight& flight : m_flights) {
        // From edge to edge, so that no arrow covers a name or a number.
        const bool down = flight.to.center().y() > flight.from.center().y();
        const QPointF start(flight.from.center().x(), down ? flight.from.bottom() : flight.from.top());
        const double lean =
            std::clamp(start.x() - flight.to.center().x(), 4 - flight.to.width() / 2.0, flight.to.width() / 2.0 - 4);
        const QLineF shaft(QPointF(flight.to.center().x() + lean, down ? flight.to.top() + 3 : flight.to.bottom() - 3),
                           start);
        const auto barb = [&](double angle) {
            return QLineF::fromPolar(14, shaft.angle() + angle).translated(shaft.p1()).p2();
        };
        const QColor color = tokenColor(flight.token);
        if (!flight.strong) {
            painter.setPen(QPen(palette().color(QPalette::Text), 1.5, Qt::DotLine));
            painter.drawLine(shaft);
            continue;
        }
        for (const QPen& pen : {QPen(Qt::white, 6), QPen(color, 3)}) {
            painter.setPen(pen);
            painter.setBrush(color);
            painter.drawLine(QLineF(barb(0), start));
            painter.setPen(QPen(pen.color(), pen.widthF() - 2.5));
            painter.drawPolygon(QPolygonF({shaft.p1(), barb(26), barb(-26)}));
        }
    }
}

} // namespace orbat::hoi::ui
