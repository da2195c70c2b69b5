#include "database/store/upkeep/backups.h"

#include "core/support/try.h"
#include "database/formats/io/text_file.h"
#include "database/store/sql/connection.h"
#include "database/store/upkeep/inspection.h"

#include <QCoreApplication>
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

Failure cannotWrite(const QString& path) {
    return fail(Location{.file = QDir::toNativeSeparators(path).toStdString()},
                msg("Library", "This cannot be written."),
                msg("Library", "Check that the folder is not read-only and that the disk has room."));
}

/// The copy gets its name only once it is whole, so a crash never leaves a broken one.
Result<QString> copyUnderWorkingName(const QString& from, const QString& to) {
    const QString partial = to + QString(".%1.partial").arg(QCoreApplication::applicationPid());
    QFile::remove(partial);
    ORBAT_TRY(const auto db, sql::Connection::open(from, sql::Connection::Mode::Existing));
    const Result<> copied = db->attempt([&] {
        inspectPages(*db);
        db->run("VACUUM INTO ?", QFileInfo(partial).absoluteFilePath().toStdString());
    });
    if (!copied) {
        QFile::remove(partial);
        return fail(copied.error());
    }
    return partial;
}

/// The remedies for a library that will not open do not fit a file that is to replace it.
Result<> checkBackup(const QString& backup) {
    const Location where{displayName(backup)};
    const Message remedy = msg("Library", "Nothing was changed. “orbat-cli backup --list” lists the backups.");
    const QFileInfo file(backup);
    if (!file.isFile())
        return fail(where, msg("Files", "There is no such file."), remedy);
    const Problems problems = checkLibrary(backup);
    if (problems.empty())
        return {};
    const bool broken = file.size() == 0 || libraryIsDamaged(backup);
    return fail(
        where, broken ? msg("Library", "This is not a backup of a library, or it is damaged.") : problems.front().cause,
        remedy);
}

void dropOldBackups(const QString& library, BackupReason reason, const QDateTime& now) {
    int seen = 0;
    for (const Backup& backup : listBackups(library)) {
        if (backup.reason == reason && ++seen > backupsKept)
            QFile::remove(backup.path);
    }
    for (const QFileInfo& leftover : QDir(backupFolder(library)).entryInfoList({"*.partial"}, QDir::Files)) {
        if (leftover.lastModified().secsTo(now) > secondsInDay)
            QFile::remove(leftover.filePath());
    }
}

} // namespace

QString backupFolder(const QString& library) {
    return QFileInfo(library).absoluteFilePath() + ".backups";
}

std::vector<Backup> listBackups(const QString& library) {
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         QDir(backupFolder(library)).entryInfoList({"*.sqlite"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QString name = file.completeBaseName();
        const QDateTime madeAt = timeOf(name);
        const auto reason = parseWord<BackupReason>(name.section('-', 1).toStdString());
        if (madeAt.isValid() && reason)
            backups.push_back({file.filePath(), madeAt, *reason, file.size()});
    }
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
    for (const Backup& backup : listBackups(library)) {
        if (checkLibrary(backup.path).empty())
            return backup;
    }
    return std::nullopt;
}

Result<Backup> backUp(const QString& library, BackupReason reason, const QDateTime& now) {
    const QDir folder(backupFolder(library));
    if (QFileInfo::exists(library) && !folder.mkpath("."))
        return cannotWrite(folder.path());
    const QString path =
        folder.filePath(stampOf(now) + '-' + QString::fromStdString(std::string(spell(reason))) + ".sqlite");
    ORBAT_TRY(const QString partial, copyUnderWorkingName(library, path));
    if (!QFile::rename(partial, path)) {
        QFile::remove(partial);
        return cannotWrite(path);
    }
    dropOldBackups(library, reason, now);
    return Backup{path, now, reason, QFileInfo(path).size()};
}

Result<> backUpIfDue(const QString& library, const QDateTime& now) {
    const auto isRecent = [&now](const Backup& backup) { return std::abs(backup.madeAt.secsTo(now)) < secondsInDay; };
    if (std::ranges::none_of(listBackups(library), isRecent))
        ORBAT_CHECK(backUp(library, BackupReason::Daily, now));
    return {};
}

Result<QString> setLibraryAside(const QString& library) {
    const QString aside = library + setAsideMark + stampOf(QDateTime::currentDateTimeUtc());
    if (!QFile::rename(library, aside))
        return cannotWrite(aside);
    // A journal left behind would be played back into the next library.
    if (QFile::exists(library + "-journal") && !QFile::rename(library + "-journal", aside + "-journal")) {
        QFile::rename(aside, library);
        return cannotWrite(aside + "-journal");
    }
    return aside;
}

Result<QString> restoreBackup(const QString& library, const QString& backup) {
    ORBAT_CHECK(checkBackup(backup));
    ORBAT_TRY(const QString partial, copyUnderWorkingName(backup, library));
    Result<QString> aside = QFile::exists(library) ? setLibraryAside(library) : QString();
    if (aside && !QFile::rename(partial, library)) {
        if (!aside->isEmpty())
            QFile::rename(*aside, library);
        aside = cannotWrite(library);
    }
    QFile::remove(partial);
    return aside;
}

} // namespace orbat
