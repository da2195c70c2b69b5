#include "app/desktop/table/hoi/field/herald.h"

#include "app/common/text.h"
#include "app/desktop/table/hoi/field/tile_painter.h"

#include <QPainter>

namespace orbat::hoi::ui {

Herald::Herald(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_fade.setDuration(1300);
    m_fade.setKeyValues({{0.0, 0.0}, {0.1, 1.0}, {0.7, 1.0}, {1.0, 0.0}});
    connect(&m_fade, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_fade, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Herald::announce(const Game& game, Seat viewer, std::span<const Event> events) {
    m_viewer = viewer;
    std::array<int, 2> points{};
    std::vector<int> rounds;
    for (const Event& event : events) {
        if (const auto* scored = event.as<event::Scored>())
            points[event.seat] += scored->change;
        if (const auto* began = event.as<event::RoundBegan>())
            rounds.push_back(began->round);
    }
    if (rounds.size() > 1) // The user has jumped several rounds ahead, so announce nothing.
        return;
    if (points[0] > 0 || points[1] > 0) {
        m_scorer = points[0] > 0 ? 0 : 1;
        m_text = tr("%1: +%2 VP").arg(worded(game.nameOf(*m_scorer)), QString::number(points[*m_scorer]));
    } else if (!rounds.empty() && (isHidden() || !m_scorer)) {
        m_scorer.reset();
        m_text = worded(msg("Table", "Round %1").arg(rounds.front()));
    } else {
        return;
    }
    m_fade.stop();
    m_fade.start();
    show();
}

void Herald::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setOpacity(m_fade.currentValue().toDouble());
    const QColor ground = m_scorer ? sideColor(palette(), m_scorer == m_viewer).darker(170) : QColor(28, 34, 30);
    QLinearGradient band(0, 0, width(), 0);
    band.setStops({{0.0, Qt::transparent}, {0.25, ground}, {0.75, ground}, {1.0, Qt::transparent}});
    painter.fillRect(rect(), band);
    QFont large = font();
    large.setBold(true);
    large.setPixelSize(height() / 2);
    painter.setFont(large);
    painter.setPen(Qt::white);
    painter.drawText(rect(), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(m_text, Qt::ElideMiddle, width() * 2 / 3));
}

} // namespace orbat::hoi::ui
