#pragma once

#include <QImage>

/// Makes bleed for a picture of a whole card. The images have 32 bits a pixel.
namespace orbat {

/// If the card in the picture has rounded corners, runs its border on into them. The corners may be transparent, or
/// white or black as in a scan.
void fillRoundedCorners(QImage& image);

/// A copy of `part`, which may reach beyond the image: there its edges are repeated. The copy has only the pixels,
/// and none of the comments that a PDF would otherwise pass on.
QImage copyWithEdgesRepeated(const QImage& image, const QRect& part);

} // namespace orbat
