#include "app/desktop/table/hoi/panels/phase_track.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"

#include <QPainter>

namespace orbat::hoi::ui {

void PhaseTrack::present(const View& view) {
    m_round = view.round() == 0 ? tr("Setup") : worded(msg("Table", "Round %1").arg(view.round()));
    m_phase = view.phase() == Phase::Combat ? Phase::Battle : view.phase();
    setAccessibleName(m_phase ? m_round + QStringLiteral(", ") + worded(orbat::nameOf(*m_phase)) : m_round);
    update();
}

void PhaseTrack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont text = font();
    text.setBold(true);
    painter.setFont(text);
    QRect row(0, 0, width(), rowHeight());
    painter.drawText(row.adjusted(8, 0, 0, 0), Qt::AlignVCenter, m_round);
    for (const Phase phase : {Phase::Repair, Phase::Draw, Phase::Armament, Phase::Battle}) {
        row.translate(0, rowHeight());
        const bool now = phase == m_phase;
        const QColor ink = now ? palette().color(QPalette::HighlightedText) : Colors::of(palette()).muted;
        const QColor ground = palette().color(now ? QPalette::Highlight : QPalette::Window);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground);
        painter.drawRoundedRect(row, 5, 5);
        paintSymbol(painter, QRectF(7, row.center().y() - 7, 16, 16), symbolOf(phase), ink, ground);
        text.setBold(now);
        painter.setFont(text);
        painter.setPen(ink);
        painter.drawText(row.adjusted(28, 0, 0, 0), Qt::AlignVCenter, worded(orbat::nameOf(phase)));
    }
}

} // namespace orbat::hoi::ui
