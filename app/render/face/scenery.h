#pragma once

#include "app/render/face/canvas.h"

namespace orbat {

/// A map's grid and contour lines. The same `seed` always gives the same hills.
void drawMap(Canvas& canvas, const QRectF& area, const QColor& lines, std::string_view seed);

/// What stands in for a card's art: its silhouette in `window`, on a landscape or map that fills `area`.
void drawScenery(Canvas& canvas, const Card& card, const QRectF& area, const QRectF& window, const QColor& tint);

} // namespace orbat
