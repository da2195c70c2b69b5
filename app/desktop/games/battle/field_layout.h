#pragma once

#include "core/games/battle/scenario.h"

#include <QRectF>

#include <algorithm>

namespace orbat::battle {

/// Where everything on the table lies: the field above the hand, and the standings and odds beside them.
struct FieldLayout {
    static constexpr QSizeF least{880, 570};

    FieldLayout() = default;
    FieldLayout(const Scenario& scenario, QSizeF extent) {
        constexpr double gap = 6;
        constexpr double legend = 18;
        const double side = std::clamp(extent.width() * 0.29, 262.0, 340.0);
        hand = {gap, extent.height() - gap - 78, extent.width() - side - 3 * gap, 78};
        map = {gap, gap, hand.width(), hand.top() - 2 * gap};
        const QRectF room = map.adjusted(legend, gap, -gap, -legend);
        cell = std::min(room.width() / scenario.columns, room.height() / scenario.rows);
        field = QRectF(0, 0, cell * scenario.columns, cell * scenario.rows);
        field.moveCenter(room.center());

        const double left = map.right() + gap;
        standings = {left, gap, side, 118};
        piles = {left, standings.bottom() + gap, side, 68};
        house = {left, extent.height() - gap - 46, side, 46};
        inspector = {QPointF(left, piles.bottom() + gap), QPointF(left + side, house.top() - gap)};
    }

    [[nodiscard]] QRectF square(Square at) const {
        return {field.left() + columnOf(at) * cell, field.bottom() - (rowOf(at) + 1) * cell, cell, cell};
    }

    /// Cards overlap when there are many.
    [[nodiscard]] QRectF card(int index, int count) const {
        constexpr double label = 96;
        const double pitch = std::min(52.0, (hand.width() - label - 54) / std::max(1, count - 1));
        return {hand.left() + label + index * pitch, hand.top() + 6, 47, 66};
    }

    QRectF map;
    QRectF field;
    QRectF hand;
    QRectF standings;
    QRectF piles;
    QRectF inspector;
    QRectF house;
    double cell = 1;
};

} // namespace orbat::battle
