#include "app/desktop/table/hoi/field/token_strip.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/text/names.h"

#include <QPainter>

namespace orbat::hoi::ui {

void TokenStrip::present(const View& view) {
    const Battle& battle = view.battle();
    m_range = battle.fighting ? std::optional(battle.range) : std::nullopt;
    m_shots.assign(std::make_reverse_iterator(battle.shots.end()), std::make_reverse_iterator(battle.shots.begin()));
    m_viewer = view.seat();
    QStringList lines;
    for (const Shot& shot : m_shots)
        lines << worded(cardName(view.game(), shot.source)) + QStringLiteral(": ") + worded(tokenText(shot));
    setAccessibleName(tr("Tokens to place"));
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(lines.isEmpty() ? QString() : asRichText(accessibleDescription()));
    update();
}

void TokenStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int left = paintRanges(painter) + 12;
    for (const Shot& shot : m_shots)
        left = paintShot(painter, shot, left, &shot == &m_shots.front()) + 4;
}

int TokenStrip::paintRanges(QPainter& painter) const {
    const Colors colors = Colors::of(palette());
    int left = 0;
    for (const Range range : allOf<Range>()) {
        const bool now = range == m_range;
        const QString name = now || m_shots.empty() ? worded(orbat::nameOf(range)) : QString();
        const QRect chip(left, 3, fontMetrics().horizontalAdvance(name) + (name.isEmpty() ? 26 : 36), height() - 6);
        const QColor ink = now ? palette().color(QPalette::HighlightedText) : colors.muted;
        const QColor ground = now ? palette().color(QPalette::Highlight) : colors.table;
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground);
        painter.drawRoundedRect(chip, 5, 5);
        paintSymbol(painter, QRectF(left + 5, chip.center().y() - 7, 16, 16), symbolOf(range), ink, ground);
        painter.setPen(ink);
        painter.drawText(chip.adjusted(26, 0, 0, 0), Qt::AlignVCenter, name);
        left = chip.right() + 3;
    }
    return left;
}

int TokenStrip::paintShot(QPainter& painter, const Shot& shot, int left, bool next) const {
    QString text = shot.firer == m_viewer ? QStringLiteral("▲") : QStringLiteral("▼");
    if (next)
        text += u' ' + worded(tokenText(shot));
    else if (shot.count > 1)
        text += QStringLiteral(" ×%1").arg(shot.count);
    text = fontMetrics().elidedText(text, Qt::ElideRight, width() / 2);
    const QRect chip(left, 2, fontMetrics().horizontalAdvance(text) + 36, height() - 4);
    const QColor color = tokenColor(shot.token);
    painter.setPen(QPen(color, next ? 3 : 1));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(chip, chip.height() / 2.0, chip.height() / 2.0);
    paintSymbol(painter, QRectF(left + 6, chip.center().y() - 8, 18, 18), symbolOf(shot.token), color);
    painter.setPen(Qt::black);
    painter.drawText(chip.adjusted(28, 0, 0, 0), Qt::AlignVCenter, text);
    return chip.right();
}

} // namespace orbat::hoi::ui
