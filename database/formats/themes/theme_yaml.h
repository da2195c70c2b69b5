#pragma once

#include "core/text/problem.h"
#include "database/formats/themes/theme.h"

#include <QString>

#include "database/formats/io/limits.h"
#include <string_view>
#include <vector>

namespace orbat {

inline constexpr std::string_view defaultThemeId = "default";

/// Of all its pictures and fonts. Embedded, they must still fit in a document.
inline constexpr std::int64_t mostThemeFileBytes = limits::documentBytes / 2;

/// Accepts a picture, or SVG of plain shapes. `name` locates the problem.
Result<> checkThemePicture(const QByteArray& bytes, const std::string& name);
Result<> checkFont(const QByteArray& bytes, const std::string& name);

/// What a theme document may refer to.
struct ThemeContext {
    std::map<std::string, Theme> bases{}; // By id. A document starts from `defaultThemeId` unless it names another.
    std::vector<std::string> icons{};
    QString folder{}; // Where its pictures are; empty for a document that must hold them itself.
};

Result<Theme> readTheme(std::string_view text, const std::string& fileName, const ThemeContext& context);

/// A document that needs no other file: its pictures are in it.
std::string themeDocument(const Theme& theme);

} // namespace orbat
