#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

#include <QRect>

#include <map>

namespace orbat::hoi::ui {

/// Where everything of a scene lies.
struct FieldLayout {
    static constexpr int labelWidth = 16; // At the left of each area.

    std::map<Spot, QRect> areas;
    std::vector<QRect> cards; // In the scene's order.
    QRect noMansLand;         // Between the two forces of a battle.
};

FieldLayout layOut(const Scene& scene, const QRect& room);

} // namespace orbat::hoi::ui
