#pragma once

#include "core/text/problem.h"
#include "core/text/spelling.h"

#include <QDateTime>
#include <QString>

#include <optional>

namespace orbat {

enum class BackupReason : std::uint8_t { Daily, Manual, Migration, SetAside };

template <>
struct Spellings<BackupReason> {
    static constexpr auto words = spellings("daily", "manual", "migration", "set-aside");
};

/// Of each reason.
inline constexpr int backupsKept = 10;

struct Backup {
    QString path;
    QDateTime madeAt;
    BackupReason reason;
    qint64 bytes;
};

/// Beside the library: its name with ".backups" added.
QString backupFolder(const QString& library);
/// The newest first.
std::vector<Backup> listBackups(const QString& library);
/// The libraries that restoring or recovering has put out of the way, the newest first. They are never dropped.
std::vector<Backup> listSetAside(const QString& library);
std::optional<Backup> lastGoodBackup(const QString& library);

/// Copies a library that may be in use, and drops the oldest copies. A damaged library is never copied.
Result<Backup> backUp(const QString& library, BackupReason reason,
                      const QDateTime& now = QDateTime::currentDateTimeUtc());
/// Does so if a day has passed since the last backup.
Result<> backUpIfDue(const QString& library, const QDateTime& now = QDateTime::currentDateTimeUtc());

/// Renames a library, with its journal, so that a new one can take its place. Returns its new path.
Result<QString> setLibraryAside(const QString& library);
/// Checks the backup, sets the library aside, and puts a copy of the backup in its place. Returns where the old
/// library is, or nothing if there was none. A connection that is still open can no longer write.
Result<QString> restoreBackup(const QString& library, const QString& backup);

} // namespace orbat
