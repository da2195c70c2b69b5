#pragma once

#include "app/render/face/canvas.h"

/// The band between a card's type line and its text: attacks, slots, what it provides, or phases.
namespace orbat {

double figuresHeight(const Card& card);
double mostFiguresHeight(Kind kind);
void drawFigures(Canvas& canvas, const Card& card, const QRectF& area);

} // namespace orbat
