#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QString>

#include <functional>

class QIODevice;

namespace orbat {

/// Replaces a file with what `write` puts out. If anything fails, the old file stays as it was.
Result<> writeFile(const QString& path, const std::function<Result<>(QIODevice&)>& write);
Result<> writeFile(const QString& path, const QByteArray& bytes);

/// Whether a file could be put there: the system allows its name, its folder exists, and it would replace neither a
/// folder nor a database.
Result<> checkDestination(const QString& path);

/// Whether two paths lead to one file, by whatever spelling or link. The file need not exist yet.
bool isSameFile(const QString& first, const QString& second);

/// Makes a folder and those above it, unless they are there.
Result<> makeFolder(const QString& path);

} // namespace orbat
