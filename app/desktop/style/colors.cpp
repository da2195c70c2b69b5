#include "app/desktop/style/colors.h"

#include "app/render/charts/chart_painter.h"

#include <QPalette>

#include <array>

namespace orbat {

Colors Colors::of(const QPalette& palette) {
    const bool dark = palette.color(QPalette::Window).lightness() < 128;
    if (dark)
        return {dark, QColor(0x7FB0D2), QColor(0xA3A69C), QColor(0x41463F), QColor(0x1E2621)};
    return {dark, QColor(0x2F5D7C), QColor(0x66645A), QColor(0xCBC6B6), QColor(0xD9D6C2)};
}

QColor Colors::ink(Tone tone) const {
    constexpr std::array<QRgb, 4> onLight{0x2F5D7C, 0x33692F, 0x8A5A00, 0xA63228};
    constexpr std::array<QRgb, 4> onDark{0x8DBBDA, 0x93C886, 0xE8B75C, 0xF08E83};
    return (dark ? onDark : onLight)[static_cast<std::size_t>(tone)];
}

QColor Colors::wash(Tone tone) const {
    constexpr std::array<QRgb, 4> onLight{0xDEE8EE, 0xE0EBD7, 0xF7E9C4, 0xF6DDD7};
    constexpr std::array<QRgb, 4> onDark{0x283A46, 0x2A3D29, 0x463A1F, 0x4B2C28};
    return (dark ? onDark : onLight)[static_cast<std::size_t>(tone)];
}

QColor Colors::series(int index) const {
    return seriesColor(index, dark);
}

} // namespace orbat
