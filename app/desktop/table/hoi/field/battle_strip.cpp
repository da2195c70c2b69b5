#include "app/desktop/table/hoi/field/battle_strip.h"

#include "app/common/text.h"
#include "app/desktop/faces/symbol_icon.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/table/hoi/field/tile_painter.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/text/names.h"

#include <QPainter>

namespace orbat::hoi::ui {

void BattleStrip::present(const View& view, const QString& forecast) {
    const Battle& battle = view.battle();
    m_battle = battle.underway;
    m_attacking = battle.attacker == view.seat();
    m_forecast = forecast;
    m_title = worded(msg("Table", "Round %1").arg(view.round()));
    m_chips.clear();
    if (!m_battle)
        for (const Phase phase : {Phase::Repair, Phase::Draw, Phase::Armament, Phase::Battle})
            m_chips.push_back({symbolOf(phase), worded(orbat::nameOf(phase)), phase == view.phase()});
    else if (battle.fighting)
        for (const Range range : allOf<Range>())
            m_chips.push_back({symbolOf(range), worded(orbat::nameOf(range)), range == battle.range});
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        std::vector<Slot>& slots = m_slots[std::size_t{seat == view.seat()}];
        slots.assign(battle.forces[seat].slots.begin(), battle.forces[seat].slots.end());
        if (!m_battle || !slots.empty())
            continue;
        // It has not answered yet: show what a defence would take.
        const SlotFacts& needed = view.game().facts(battle.forces[battle.attacker].doctrine).defender;
        for (const UnitClass wanted : needed.wanted)
            slots.push_back({.wanted = wanted, .front = slots.size() < needed.frontCount});
    }
    const auto now = std::ranges::find_if(m_chips, &Chip::now);
    setAccessibleName(now == m_chips.end() ? m_title : m_title + QStringLiteral(", ") + now->text);
    setAccessibleDescription(forecast);
    setToolTip(m_battle ? tr("The slots of both forces. Solid ones must be filled, and dashed ones may be.")
                        : QString());
    update();
}

void BattleStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int third = width() * 3 / 10;
    QFont bold = font();
    bold.setBold(true);
    if (!m_battle) {
        painter.setFont(bold);
        painter.drawText(rect().adjusted(10, 0, 0, 0), Qt::AlignVCenter, m_title);
        painter.setFont(font());
        // Side cards lie on the rest.
        return paintChips(painter,
                          rect().adjusted(fontMetrics().horizontalAdvance(m_title) + 24, 0, -width() * 2 / 5, 0));
    }
    paintSlots(painter, {6, 1, width() - 6, height() / 2 - 2}, false);
    paintSlots(painter, {6, height() / 2 + 1, width() - 6, height() / 2 - 2}, true);
    if (m_chips.empty()) {
        painter.setPen(palette().color(QPalette::Text));
        painter.setFont(bold);
        painter.drawText(rect().adjusted(width() * 2 / 5, 0, -8, 0),
                         Qt::AlignVCenter | Qt::AlignRight | Qt::TextWordWrap, m_forecast);
    } else {
        paintChips(painter, rect().adjusted(width() - third, 0, 0, 0));
    }
}

void BattleStrip::paintSlots(QPainter& painter, QRect row, bool own) const {
    const QString attacker = worded(msg("Table", "Attacker"));
    const QString defender = worded(msg("Table", "Defender"));
    const QColor ink = palette().color(QPalette::Text);
    painter.setPen(ink);
    painter.drawText(row, Qt::AlignVCenter, own == m_attacking ? attacker : defender);
    row.adjust(std::max(fontMetrics().horizontalAdvance(attacker), fontMetrics().horizontalAdvance(defender)) + 8, 0, 0,
               0);
    for (const Slot& slot : m_slots[std::size_t{own}]) {
        const QRectF box(row.left() + 0.5, row.top() + 0.5, 32, row.height() - 1);
        const QColor ground = slot.filled() ? sideColor({Qt::white}, own).darker(130) : Colors::of(palette()).table;
        painter.setPen(QPen(ink, 1, slot.front ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(ground);
        painter.drawRoundedRect(box, 3, 3);
        stampSymbol(painter, box.adjusted(4, 0, -4, 0), symbolOf(slot.wanted), slot.filled() ? QColor(Qt::white) : ink,
                    ground);
        row.adjust(35, 0, 0, 0);
    }
}

/// Where room is short, only the present chip has its name.
void BattleStrip::paintChips(QPainter& painter, const QRect& area) const {
    int wanted = 0;
    for (const Chip& chip : m_chips)
        wanted += fontMetrics().horizontalAdvance(chip.text) + 38;
    const bool named = wanted <= area.width();
    const Colors colors = Colors::of(palette());
    const auto widthOf = [&](const Chip& chip) {
        return named || chip.now ? fontMetrics().horizontalAdvance(chip.text) + 38 : 28;
    };
    int left = area.center().x();
    for (const Chip& chip : m_chips)
        left -= widthOf(chip) / 2;
    for (const Chip& chip : m_chips) {
        const QRect box(left, area.center().y() - 13, widthOf(chip), 28);
        const QColor ink = chip.now ? palette().color(QPalette::HighlightedText) : colors.muted;
        const QColor ground = chip.now ? palette().color(QPalette::Highlight) : colors.table;
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground);
        painter.drawRoundedRect(box, 5, 5);
        stampSymbol(painter, QRectF(left + 6, box.center().y() - 7, 16, 16), chip.symbol, ink, ground);
        painter.setPen(ink);
        painter.drawText(box.adjusted(28, 0, 0, 0), Qt::AlignVCenter, named || chip.now ? chip.text : QString());
        left = box.right() + 1;
    }
}

} // namespace orbat::hoi::ui
