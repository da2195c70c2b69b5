#pragma once

#include "app/render/face/canvas.h"

namespace orbat {

void drawFace(Canvas& canvas, const Card& card, const Catalogue& catalogue);
void drawBack(Canvas& canvas);

} // namespace orbat
