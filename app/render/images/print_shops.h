#pragma once

#include <QSize>

#include <array>
#include <string_view>

namespace orbat {

/// The picture that a print shop wants for one card, in pixels at 300 dpi.
struct PrintShop {
    std::string_view id;
    std::string_view name;
    QSize pixels; // With the bleed.
    double bleed; // On every side.
};

inline constexpr std::array<PrintShop, 2> printShops{
    {{"mpc", "MakePlayingCards", {822, 1122}, 36}, {"game-crafter", "The Game Crafter", {825, 1125}, 37.5}}};

} // namespace orbat
