#pragma once

#include "core/text/problem.h"
#include "database/formats/themes/theme_yaml.h"

namespace orbat {

inline constexpr std::string_view inkSaverThemeId = "ink-saver";
inline constexpr auto builtInThemeIds = spellings(defaultThemeId, inkSaverThemeId, "full-art");

const Theme& defaultTheme();
Message builtInThemeName(std::string_view id);

/// The theme that a set's `theme` stands for: the default if it is empty, else a built-in id or a theme document.
Result<Theme> resolveTheme(const std::string& theme);

/// What to store as a set's `theme` for a built-in theme's id or the path of a theme file, whose pictures are packed
/// in.
Result<std::string> packTheme(const QString& idOrPath);

/// The family of a font file; empty if Qt cannot read it.
QString familyOfFont(const QByteArray& file);
/// Makes the fonts that travel in a theme known to this process. It never replaces an installed one.
void installFonts(const Theme& theme);

/// Whether the file is one that the theme took its back or a frame from.
bool isPictureOf(const Theme& theme, const QString& path);

/// A theme file with every key, for a designer to start from.
Result<> writeThemeFile(const Theme& theme, const QString& path);

} // namespace orbat
