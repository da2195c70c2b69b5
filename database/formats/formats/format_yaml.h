#pragma once

#include "core/decks/format.h"
#include "core/text/problem.h"

#include <QString>

#include <string>
#include <string_view>

namespace orbat {

/// A format from YAML in UTF-8. What the text leaves out is as in `Format{}`. `fileName` is for problems.
Result<Format> readFormat(std::string_view text, const std::string& fileName);
Result<Format> readFormatFile(const QString& path);

/// Every setting, in a form that `readFormat` reads back.
std::string writeFormat(const Format& format);

} // namespace orbat
