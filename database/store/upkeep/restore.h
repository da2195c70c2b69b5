#pragma once

#include "core/text/problem.h"

#include <QString>

namespace orbat {

/// Checks the backup, sets a copy of the library aside, and gives the library the backup's content in one step: a
/// program that is killed leaves either the old library or the new. Returns where the old one is kept, if there was
/// one.
Result<QString> restoreBackup(const QString& library, const QString& backup);

/// The same with a new library in place of a backup.
Result<QString> startLibraryAnew(const QString& library);

} // namespace orbat
