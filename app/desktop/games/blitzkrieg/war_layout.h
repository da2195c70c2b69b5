#pragma once

#include "core/games/blitzkrieg/game.h"

#include <QRectF>

#include <vector>

namespace orbat::blitzkrieg {

/// Where everything on the table lies: the score above, the theatres and the bag in a grid, the reserve below.
struct WarLayout {
    struct TheatreArea {
        QRectF panel;
        QRectF track;
        std::vector<QRectF> campaigns;
    };

    static constexpr QSizeF least{880, 570};

    WarLayout() = default;
    WarLayout(const Game& game, QSizeF extent);

    [[nodiscard]] QRectF reserveSlot(int index, int count) const;

    QRectF whole;
    QRectF score;
    QRectF bag;
    QRectF reserve;
    QRectF enemy;
    std::vector<TheatreArea> theatres;
    std::vector<QRectF> spaces;
};

/// The reserve, one entry a token.
std::vector<Kind> reserveTokens(const View& view);

} // namespace orbat::blitzkrieg
