#pragma once

#include "app/render/print/sheet_layout.h"

class QPainter;

/// What is on a sheet besides its cards. The painter's unit is the millimetre.
namespace orbat {

/// For the first `used` places.
void drawCutGuides(QPainter& painter, const SheetLayout& layout, const PrintSettings& settings, std::size_t used);

/// A ruler and the caption, in the widest margin. Nothing if no margin has room.
void drawMarginNote(QPainter& painter, const SheetLayout& layout, double bleed, const QString& caption);

} // namespace orbat
