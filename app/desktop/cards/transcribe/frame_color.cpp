#include "app/desktop/cards/transcribe/frame_color.h"

#include <QImage>

#include <map>

namespace orbat {
namespace {

constexpr QSize sampleSize{63, 88}; // A pixel for each millimetre.
constexpr int widestFrame = 8;      // With a plain border or bleed around it.

/// None for a grey, and `Draft` for a colour that no kind has.
std::optional<Kind> kindOfColor(const QColor& color) {
    if (color.alpha() < 128 || color.hsvSaturationF() < 0.25 || color.valueF() < 0.15)
        return std::nullopt;
    const int hue = color.hsvHue();
    if (hue < 22 || hue >= 330)
        return Kind::Unit;
    if (hue < 68)
        return Kind::Hq;
    if (hue < 175)
        return Kind::Economy;
    return hue < 265 ? Kind::Doctrine : Kind::Draft;
}

} // namespace

std::optional<Kind> kindByFrameColor(const QImage& card) {
    if (card.isNull())
        return std::nullopt;
    const QImage sample = card.scaled(sampleSize, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // The outermost ring that is mostly of one colour is the frame. Further in lies the art, which may be any colour.
    for (int inset = 0; inset < widestFrame; ++inset) {
        const QRect ring = sample.rect().adjusted(inset, inset, -inset, -inset);
        std::map<std::optional<Kind>, int> pixels;
        for (int x = ring.left(); x <= ring.right(); ++x) {
            ++pixels[kindOfColor(sample.pixelColor(x, ring.top()))];
            ++pixels[kindOfColor(sample.pixelColor(x, ring.bottom()))];
        }
        for (int y = ring.top(); y <= ring.bottom(); ++y) {
            ++pixels[kindOfColor(sample.pixelColor(ring.left(), y))];
            ++pixels[kindOfColor(sample.pixelColor(ring.right(), y))];
        }
        for (const auto& [kind, count] : pixels) {
            if (kind && count > ring.width() + ring.height())
                return kind == Kind::Draft ? std::nullopt : kind;
        }
    }
    return std::nullopt;
}

} // namespace orbat
