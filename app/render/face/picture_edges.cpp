#include "app/render/face/picture_edges.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace orbat {
namespace {

/// One corner of an image, with coordinates that count inward from it.
struct PictureCorner {
    QImage& image;
    bool right;
    bool bottom;

    [[nodiscard]] QRgb& at(int x, int y) const {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(bottom ? image.height() - 1 - y : y));
        return line[right ? image.width() - 1 - x : x];
    }
};

bool isSeeThrough(QRgb pixel) {
    return qAlpha(pixel) < 128;
}

bool looksAlike(QRgb one, QRgb other) {
    constexpr int tolerance = 40;
    if (isSeeThrough(one) || isSeeThrough(other))
        return isSeeThrough(one) == isSeeThrough(other);
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))}) <= tolerance;
}

/// The radius of a circle that lies just inside the corner's curve; 0 if the corner is not cut round.
int roundingOf(const PictureCorner& corner) {
    const QRgb outside = corner.at(0, 0);
    if (!isSeeThrough(outside) && !looksAlike(outside, qRgb(255, 255, 255)) && !looksAlike(outside, qRgb(0, 0, 0)))
        return 0;
    const int most = std::min(corner.image.width(), corner.image.height()) / 8;
    const auto run = [&](int dx, int dy) {
        int steps = 0;
        while (steps < most && looksAlike(corner.at(steps * dx, steps * dy), outside))
            ++steps;
        return steps;
    };
    const int across = run(1, 0);
    const int down = run(0, 1);
    const int diagonal = run(1, 1);
    // A quarter circle is cut far less deeply along the diagonal than along the edges, unlike a square ornament.
    if (std::max(across, down) >= most || diagonal > std::min(across, down) / 2 + 1)
        return 0;
    return std::min(2 * most, static_cast<int>((diagonal + 1) / (1 - 1 / std::numbers::sqrt2)));
}

/// Gives each pixel outside the circle the colour of the nearest one that is clear of the curve's soft edge.
void fillCorner(const PictureCorner& corner, int radius) {
    const double clear = radius - 2;
    for (int y = 0; y < radius; ++y) {
        for (int x = 0; x < radius; ++x) {
            const double distance = std::hypot(radius - x, radius - y);
            if (distance > clear + 1)
                corner.at(x, y) = corner.at(qRound(radius - (radius - x) * clear / distance),
                                            qRound(radius - (radius - y) * clear / distance));
        }
    }
}

} // namespace

void fillRoundedCorners(QImage& image) {
    const std::array<PictureCorner, 4> corners{
        {{image, false, false}, {image, true, false}, {image, false, true}, {image, true, true}}};
    std::array<int, 4> radii{};
    std::ranges::transform(corners, radii.begin(), roundingOf);
    if (std::ranges::min(radii) == 0)
        return;
    for (std::size_t i = 0; i < corners.size(); ++i)
        fillCorner(corners[i], radii[i]);
}

QImage copyWithEdgesRepeated(const QImage& image, const QRect& part) {
    QImage copy(part.size(), image.format());
    const int before = std::clamp(-part.left(), 0, copy.width());
    const int first = std::clamp(part.left(), 0, image.width());
    const int inside = std::min(image.width() - first, copy.width() - before);
    for (int y = 0; y < copy.height(); ++y) {
        const auto* from =
            reinterpret_cast<const QRgb*>(image.constScanLine(std::clamp(part.top() + y, 0, image.height() - 1)));
        auto* to = reinterpret_cast<QRgb*>(copy.scanLine(y));
        to = std::fill_n(to, before, from[0]);
        to = std::copy_n(from + first, inside, to);
        std::fill_n(to, copy.width() - before - inside, from[image.width() - 1]);
    }
    return copy;
}

} // namespace orbat
