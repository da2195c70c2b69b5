#pragma once

#include "core/text/spelling.h"

#include <cstdint>

namespace orbat {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

template <>
struct Spellings<ThemeChoice> {
    static constexpr auto words = spellings("system", "light", "dark");
};

/// Sets the application's style, font and palette.
void applyTheme(ThemeChoice choice);

} // namespace orbat
