#pragma once

#include "core/text/problem.h"

#include <QStringList>

namespace orbat {

/// The first lines of a file that show whether an encoding is right: those that are not plain ASCII. For a zip, such
/// names of its files come first. Without an encoding, each byte that is not UTF-8 shows as a replacement mark.
Result<QStringList> previewInEncoding(const QString& path, const std::string& encoding);

} // namespace orbat
