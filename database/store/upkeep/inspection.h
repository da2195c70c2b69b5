#pragma once

#include "core/text/problem.h"

#include <QString>

namespace orbat {

namespace sql {
class Connection;
}

/// Reads all of a library without changing it: pages, indexes, foreign keys, pictures and every card, deck and format.
/// No problems means that it is sound.
Problems checkLibrary(const QString& path);

/// True if the file is broken, as opposed to sound, newer, locked or missing.
bool libraryIsDamaged(const QString& path);

/// True if there is no file, but there are backups of one, or a library that was set aside.
bool libraryIsMissing(const QString& path);

/// To SQLite a missing or empty file is a new database, but one that has backups has lost its content.
Result<> checkNotLost(const QString& path);

/// Inside a transaction. 0 for an empty file; throws unless it is a library of at most version `newest`.
std::size_t schemaVersion(sql::Connection& db, std::size_t newest);
/// Throws if a page is broken.
void inspectPages(sql::Connection& db);

} // namespace orbat
