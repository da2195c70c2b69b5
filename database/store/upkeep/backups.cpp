#include "database/store/upkeep/backups.h"

#include "core/support/try.h"
#include "database/formats/io/text_file.h"
#include "database/store/upkeep/copies.h"
#include "database/store/upkeep/inspection.h"

#include <QDir>
#include <QFileInfo>
#include <QLocale>

#include <algorithm>

namespace orbat {
namespace {

constexpr qint64 secondsInDay = 24LL * 60 * 60;
constexpr const char* setAsideMark = ".set-aside-";

QString stampOf(const QDateTime& time) {
    return QLocale::c().toString(time.toUTC(), "yyyyMMdd'T'HHmmsszzz'Z'");
}

QDateTime timeOf(const QString& stamp) {
    return {QDate::fromString(stamp.left(8), "yyyyMMdd"), QTime::fromString(stamp.mid(9, 9), "HHmmsszzz"), Qt::UTC};
}

/// Backups dated in the future are left alone, so they can neither push out a new one nor be lost to a wrong clock.
void dropOldBackups(const QString& library, BackupReason reason, const QDateTime& now) {
    int seen = 0;
    for (const Backup& backup : listBackups(library, now)) {
        if (backup.reason == reason && backup.madeAt <= now && ++seen > backupsKept)
            QFile::remove(backup.path);
    }
}

/// The copy is what gets checked, but the damage is the library's.
Result<> checkCopyOf(const QString& library, const QString& copy) {
    Problems problems = checkLibrary(copy);
    for (Problem& problem : problems)
        problem.where.file = displayName(library);
    return problems.empty() ? Result<>() : fail(std::move(problems));
}

Result<Backup> backUpUnderLock(const QString& library, BackupReason reason, QDateTime now) {
    const QDir folder(backupFolder(library));
    if (QFileInfo::exists(library) && !folder.mkpath("."))
        return cannotWrite(folder.path());
    const auto pathAt = [&](const QDateTime& time) {
        return folder.filePath(stampOf(time) + '-' + QString::fromStdString(std::string(spell(reason))) + ".sqlite");
    };
    while (QFileInfo::exists(pathAt(now)))
        now = now.addMSecs(1);
    PartialCopy copy(pathAt(now), permissionsOf(library));
    ORBAT_CHECK(copy.fillFrom(library));
    ORBAT_CHECK(checkCopyOf(library, copy.path()));
    ORBAT_CHECK(copy.finish());
    dropOldBackups(library, reason, now);
    return Backup{pathAt(now), now, reason, QFileInfo(pathAt(now)).size()};
}

} // namespace

QString backupFolder(const QString& library) {
    return QFileInfo(library).absoluteFilePath() + ".backups";
}

std::vector<Backup> listBackups(const QString& library, const QDateTime& now) {
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         QDir(backupFolder(library)).entryInfoList({"*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.completeBaseName();
        const QDateTime madeAt = timeOf(name);
        const auto reason = parseWord<BackupReason>(name.section('-', 1).toStdString());
        if (madeAt.isValid() && reason)
            backups.push_back({file.filePath(), madeAt, *reason, file.size()});
    }
    std::stable_partition(backups.begin(), backups.end(),
                          [&now](const Backup& backup) { return backup.madeAt <= now; });
    return backups;
}

std::vector<Backup> listSetAside(const QString& library) {
    const QFileInfo original(library);
    const QString prefix = original.fileName() + setAsideMark;
    std::vector<Backup> libraries;
    for (const QFileInfo& file : original.dir().entryInfoList({"*Z"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QDateTime madeAt = timeOf(file.fileName().mid(prefix.size()));
        if (file.fileName().startsWith(prefix) && madeAt.isValid())
            libraries.push_back({file.filePath(), madeAt, BackupReason::SetAside, file.size()});
    }
    return libraries;
}

std::optional<Backup> lastGoodBackup(const QString& library) {
    std::vector<Backup> candidates = listBackups(library);
    if (!QFileInfo::exists(library)) {
        for (const Backup& aside : listSetAside(library)) {
            const auto isOlder = [&aside](const Backup& other) { return other.madeAt < aside.madeAt; };
            candidates.insert(std::ranges::find_if(candidates, isOlder), aside);
        }
    }
    for (const Backup& backup : candidates) {
        if (checkLibrary(backup.path).empty())
            return backup;
    }
    return std::nullopt;
}

Result<Backup> backUp(const QString& library, BackupReason reason, const QDateTime& now) {
    ORBAT_TRY(const auto lock, lockForCopying(library));
    return backUpUnderLock(library, reason, now);
}

Result<> backUpIfDue(const QString& library, const QDateTime& now) {
    const auto isDue = [&] {
        return std::ranges::none_of(listBackups(library), [&now](const Backup& backup) {
            return std::abs(backup.madeAt.secsTo(now)) < secondsInDay;
        });
    };
    if (!isDue())
        return {};
    ORBAT_TRY(const auto lock, lockForCopying(library));
    if (isDue()) // Unless another program was quicker.
        ORBAT_CHECK(backUpUnderLock(library, BackupReason::Daily, now));
    return {};
}

QString newSetAsidePath(const QString& library) {
    for (QDateTime time = QDateTime::currentDateTimeUtc();; time = time.addMSecs(1)) {
        if (QString path = library + setAsideMark + stampOf(time); !QFileInfo::exists(path))
            return path;
    }
}

Result<QString> setCopyAside(const QString& library) {
    ORBAT_TRY(const auto lock, lockForCopying(library));
    const QString aside = newSetAsidePath(library);
    PartialCopy copy(aside, permissionsOf(library));
    ORBAT_CHECK(copy.fillFrom(library));
    ORBAT_CHECK(copy.finish());
    return aside;
}

} // namespace orbat
