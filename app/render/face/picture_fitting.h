#pragma once

#include "core/text/problem.h"

#include <QImage>
#include <QRectF>

#include "core/cards/card.h"
#include <cstdint>
#include <optional>
#include <string>

namespace orbat {

/// Where a picture goes on a card. Lengths are in the painter's units.
struct PictureRequest {
    enum class Fit : std::uint8_t {
        Art,      // Fills `area`, or `otherArea` if it is wider than high, and is cropped to it.
        WholeCard // Shows whole in `area`, and its edges run on to `otherArea`.
    };

    std::string key{};
    Fit fit = Fit::Art;
    QRectF area{};
    QRectF otherArea{};
    double density = 1;               // The pixels wanted to one unit.
    std::optional<double> ownBleed{}; // As `Card::faceBleed`.
    Framing framing{};
};

/// Only the part of a picture that shows, with no more pixels than were wanted.
struct FittedPicture {
    QImage image{};
    QRectF target{}; // Where the image goes: `shown`, grown to whole pixels.
    QRectF shown{};
    QRectF whole{};      // Where all of the picture would lie.
    bool turned = false; // It lies on its side.
    double density = 0;  // The pixels that the original has to one unit.
    Problems warnings{};
};

/// Where a picture of that size goes, without its image.
FittedPicture placePicture(QSize upright, const PictureRequest& request);

/// Safe to call from any thread.
Result<FittedPicture> fitPicture(const QByteArray& bytes, const PictureRequest& request);

} // namespace orbat
