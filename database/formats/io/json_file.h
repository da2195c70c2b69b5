#pragma once

#include "core/text/problem.h"

#include <QJsonDocument>

#include <string>
#include <string_view>

namespace orbat {

/// Parses decoded text as strict JSON, and gives the line of an error.
Result<QJsonDocument> parseJson(std::string_view text, const std::string& fileName);

/// The same for JSON as Tabletop Simulator itself reads it: a bare `NaN` or `Infinity` counts as 0, and a comma may
/// stand before a closing bracket.
Result<QJsonDocument> parseTabletopJson(std::string_view text, const std::string& fileName);

} // namespace orbat
