#pragma once

#include "app/render/face/canvas.h"

namespace orbat {

void drawFace(Canvas& canvas, const Card& card, const Catalogue& catalogue);
void drawBack(Canvas& canvas);

/// The picture that `drawFace` will ask for, if any. It draws nothing.
std::optional<PictureRequest> pictureOnFace(Canvas& canvas, const Card& card, const Catalogue& catalogue);

/// The colour that the theme or a set gives a faction; invalid if there is none.
QColor factionColor(const std::string& faction, const Theme& theme, const Catalogue& catalogue);

} // namespace orbat
