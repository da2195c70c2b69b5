#pragma once

#include "core/text/problem.h"

#include <QJsonDocument>

#include <string>

namespace orbat {

/// Parses decoded text within the limits, with the line of an error. Bare `NaN` and `Infinity` read as 0, and a comma
/// before a closing bracket is forgiven.
Result<QJsonDocument> parseJson(std::string text, const std::string& fileName);

} // namespace orbat
