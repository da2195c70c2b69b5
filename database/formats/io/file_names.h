#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace orbat {

/// A user's text as one file name that Windows, macOS and Linux all accept. Never empty; add the extension after.
QString safeFileName(std::string_view text);

/// Whether Windows takes a file of this name for a device, as it does "CON" and "Aux. cruiser.png".
bool isDeviceName(const QString& name);

/// In lower case, without the dot.
QString extensionOf(const QString& path);

bool isYamlName(const QString& path);
bool isSpreadsheetName(const QString& path);

/// A path written in a file, with forward slashes and without "." and "..". None if it is absolute or leaves its
/// folder.
std::optional<QString> containedPath(const QString& written);

} // namespace orbat
