#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

#include <QRect>

namespace orbat::hoi::ui {

/// Where everything of a scene lies. The areas depend only on the room, so nothing moves when a battle begins.
struct FieldLayout {
    static constexpr int labelWidth = 17; // At the left of a line.

    std::map<Spot, QRect> areas;
    std::vector<QRect> cards;    // In the scene's order.
    std::array<QRect, 2> plates; // The viewer's, then the opponent's.
    QRect lines;                 // All four, with the strip between them.
    QRect strip;
    QRect call;
};

FieldLayout layOut(const Scene& scene, const QRect& room);

} // namespace orbat::hoi::ui
