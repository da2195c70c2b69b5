#pragma once

#include "app/render/face/canvas.h"

#include <functional>

namespace orbat {

/// A page that is not cards. It is drawn in tenths of a millimetre on a canvas that fits both A4 and Letter.
struct AidPage {
    std::function<void(Canvas&)> draw{};
    bool trueToScale = false; // Neither shrunk nor turned to fit the paper: its middle is the paper's.
};

inline constexpr QSizeF aidPageSize{1860, 2540};

/// The painter's unit is the millimetre. Of the theme, the page takes fonts, icons and the colours of tokens.
void paintAidPage(QPainter& painter, QSizeF paper, const AidPage& page, const Theme& theme);

/// Gives the height that it took.
double drawAidHeading(Canvas& canvas, double top, const QString& title, const QString& aside = {});

} // namespace orbat
