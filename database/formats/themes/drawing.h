#pragma once

#include "core/text/problem.h"

#include <QByteArray>

namespace orbat {

inline constexpr int mostDrawingBytes = 1 << 20;

/// Whether the bytes are meant as SVG rather than as a picture of pixels.
bool looksLikeDrawing(const QByteArray& bytes);

/// Accepts SVG made of plain shapes. What could open other files, run for ever or expand without bound is refused.
Result<> checkDrawing(const QByteArray& bytes, const std::string& fileName);

} // namespace orbat
