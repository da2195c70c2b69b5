#include "app/desktop/table/hoi/field/herald.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"
#include "core/games/hoi/game.h"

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

void Herald::present(const View& view, bool animated) {
    const int lastRound = std::exchange(m_round, view.round());
    const std::array<int, 2> before =
        std::exchange(m_points, {view.assets(0).victoryPoints, view.assets(1).victoryPoints});
    if (!animated || lastRound < 0 || m_round < lastRound || m_round > lastRound + 1)
        return;
    if (m_points[0] > before[0] || m_points[1] > before[1]) {
        m_scorer = m_points[0] > before[0] ? 0 : 1;
        m_text =
            tr("%1: +%2 VP")
                .arg(worded(view.game().nameOf(*m_scorer)), QString::number(m_points[*m_scorer] - before[*m_scorer]));
    } else if (m_round > lastRound && (isHidden() || !m_scorer)) {
        m_scorer.reset();
        m_text = worded(msg("Table", "Round %1").arg(m_round));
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
    const QColor ground = m_scorer ? Colors::of(palette()).series(*m_scorer).darker(170) : QColor(28, 34, 30);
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
