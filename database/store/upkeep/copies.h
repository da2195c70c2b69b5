#pragma once

#include "core/text/problem.h"

#include <QLockFile>
#include <QString>

#include <filesystem>
#include <memory>

// What backups, restores and libraries that are set aside share: making a copy that is whole or not there at all.

namespace orbat {

namespace sql {
class Connection;
}

/// The file that a path names once symbolic links are followed, even if it is missing.
QString targetOf(const QString& path);
/// Only the owner's, for a file that is missing.
std::filesystem::perms permissionsOf(const QString& path);
Failure cannotWrite(const QString& path);

/// To be held while a copy of the library is made. Whoever has it clears what killed programs have left half-made.
Result<std::unique_ptr<QLockFile>> lockForCopying(const QString& library);
/// Clears only that, and never waits.
void clearPartialCopies(const QString& library);

/// A file that gets its name once it is whole. Until then its name ends in ".partial", and only its owner can read it.
class PartialCopy {
public:
    PartialCopy(QString destination, std::filesystem::perms permissions);
    PartialCopy(const PartialCopy&) = delete;
    PartialCopy& operator=(const PartialCopy&) = delete;
    ~PartialCopy();

    [[nodiscard]] QString path() const { return m_destination + ".partial"; }
    /// With all that has been committed to a database, which may be in use.
    Result<> fillFrom(const QString& database) const;
    Result<> fillWithBytesOf(const sql::Connection& db) const;
    /// Gives it its name in one step, in place of any file that has it.
    Result<> finish() const;

private:
    [[nodiscard]] Result<> startEmpty() const;

    QString m_destination;
    std::filesystem::perms m_permissions;
};

} // namespace orbat
