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

/// How many backups are kept for each `BackupReason`.
inline constexpr int backupsKept = 10;

struct Backup {
    QString path;
    QDateTime madeAt;
    BackupReason reason;
    qint64 bytes;
};

/// Beside the library: its name with ".backups" added.
QString backupFolder(const QString& library);
/// The newest first. Those dated after `now` come last: a wrong clock made them, before the others.
std::vector<Backup> listBackups(const QString& library, const QDateTime& now = QDateTime::currentDateTimeUtc());
/// The libraries that a restore or another program has put out of the way, the newest first. They are never dropped.
std::vector<Backup> listSetAside(const QString& library);
/// The newest backup that is whole. For a missing library, one that was set aside counts too.
std::optional<Backup> lastGoodBackup(const QString& library);

/// Copies a library that may be in use, and checks all of the copy. Only then does it count, and the oldest copy goes.
Result<Backup> backUp(const QString& library, BackupReason reason,
                      const QDateTime& now = QDateTime::currentDateTimeUtc());
/// Does so if a day has passed since the last backup.
Result<> backUpIfDue(const QString& library, const QDateTime& now = QDateTime::currentDateTimeUtc());

/// A free name for a library that is set aside now.
QString newSetAsidePath(const QString& library);
/// Keeps a copy, unchecked, among the libraries that are set aside. Returns its path.
Result<QString> setCopyAside(const QString& library);

} // namespace orbat
