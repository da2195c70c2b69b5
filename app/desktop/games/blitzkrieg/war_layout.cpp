#include "app/desktop/games/blitzkrieg/war_layout.h"

#include <algorithm>

namespace orbat::blitzkrieg {

WarLayout::WarLayout(const Game& game, QSizeF extent) : whole({}, extent) {
    constexpr double gap = 6;
    const std::vector<Theatre>& all = game.board().theatres;
    const int cells = static_cast<int>(all.size()) + 1;
    const int columns = cells <= 4 ? 2 : 3;
    const int rows = (cells + columns - 1) / columns;

    score = {gap, gap, extent.width() - 2 * gap, 46};
    const double bottom = extent.height() - gap - 66;
    const QSizeF cell((score.width() + gap) / columns - gap, (bottom - score.bottom() - gap) / rows - gap);
    const auto cellAt = [&](int index) {
        const int row = index / columns;
        return QRectF(
            QPointF(gap + (index % columns) * (cell.width() + gap), score.bottom() + gap + row * (cell.height() + gap)),
            cell);
    };
    bag = cellAt(rows * columns - 1);
    enemy = {score.right() - 0.33 * score.width(), bottom, 0.33 * score.width(), 66};
    if (columns == 3)
        enemy.setLeft(bag.left());
    reserve = {gap, bottom, enemy.left() - 2 * gap, 66};

    std::size_t deepest = 1;
    std::size_t widest = 1;
    for (const Theatre& theatre : all) {
        deepest = std::max(deepest, theatre.campaigns.size());
        for (const Campaign& campaign : theatre.campaigns)
            widest = std::max(widest, campaign.spaces.size());
    }
    constexpr double head = 62;
    constexpr double badge = 38;
    const double rowHeight = std::min(72.0, (cell.height() - head - 4) / static_cast<double>(deepest));
    const double pitch = std::min(rowHeight, (cell.width() - badge - 10) / static_cast<double>(widest));

    for (const Theatre& theatre : all) {
        const QRectF panel = cellAt(static_cast<int>(theatres.size()));
        TheatreArea area{panel, {panel.left() + 10, panel.top() + 29, panel.width() - 20, 16}, {}};
        for (const Campaign& campaign : theatre.campaigns) {
            const QRectF row(panel.left() + 4,
                             panel.top() + head + rowHeight * static_cast<double>(area.campaigns.size()),
                             panel.width() - 8, rowHeight);
            area.campaigns.push_back(row);
            for (std::size_t index = 0; index < campaign.spaces.size(); ++index)
                spaces.emplace_back(row.left() + badge + pitch * static_cast<double>(index) + 3,
                                    row.center().y() - pitch / 2 + 3, pitch - 6, pitch - 6);
        }
        theatres.push_back(std::move(area));
    }
}

QRectF WarLayout::reserveSlot(int index, int count) const {
    constexpr double label = 120;
    const double pitch = std::min(58.0, (reserve.width() - label - 6) / std::max(1, count));
    const double side = pitch * 0.88;
    return {reserve.left() + label + index * pitch, reserve.center().y() - side / 2, side, side};
}

std::vector<Kind> reserveTokens(const View& view) {
    std::vector<Kind> tokens;
    for (const Kind kind : view.supply().reserve.kinds())
        tokens.insert(tokens.end(), static_cast<std::size_t>(view.supply().reserve.count(kind)), kind);
    return tokens;
}

} // namespace orbat::blitzkrieg
