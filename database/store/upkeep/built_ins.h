#pragma once

#include "core/text/problem.h"

#include <QString>

namespace orbat {

class Library;

/// Brings the sets, formats and decks below `folder` into a library, if they differ from those that it last got.
Result<> updateBuiltIns(const Library& library, const QString& folder = QStringLiteral(":/cards"));

} // namespace orbat
