#include "database/store/upkeep/restore.h"

#include "core/support/try.h"
#include "database/formats/io/text_file.h"
#include "database/store/library.h"
#include "database/store/sql/connection.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/copies.h"
#include "database/store/upkeep/inspection.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace orbat {
namespace {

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

/// Whether SQLite can work on the file, however damaged its tables are. Asking it also rolls back a killed change.
Result<bool> sqliteCanOpen(sql::Connection& db) {
    bool opens = true;
    ORBAT_CHECK(db.attempt([&] {
        try {
            db.runScript("SELECT 1 FROM sqlite_schema");
        } catch (const sql::Error& error) {
            if (error.isBusy())
                throw;
            opens = false;
        }
    }));
    return opens;
}

/// One transaction, so it respects other programs' locks and journals, and the file keeps its links and permissions.
Result<> restoreInPlace(sql::Connection& db, const QString& backup, const PartialCopy& aside) {
    ORBAT_TRY(const auto source, sql::Connection::open(backup, sql::Connection::Mode::Existing));
    return db.attempt([&] {
        // A write-ahead log holds changes that the file lacks. Without one, the lock keeps a second connection out.
        const bool hasLog = db.number("SELECT 1 FROM pragma_journal_mode WHERE journal_mode = 'wal'").has_value();
        db.copyFrom(*source, [&] {
            sql::require(hasLog ? aside.fillFrom(db.path()) : aside.fillWithBytesOf(db));
            sql::require(aside.finish());
        });
    });
}

/// For a library that is missing, or too damaged for SQLite.
Result<> restoreByRenaming(const QString& target, const PartialCopy& copy, const QString& aside) {
    // SQLite would play these into the new file. If the old one stays, they stay with it.
    const QStringList suffixes{"-journal", "-wal", "-shm"};
    auto putBack = qScopeGuard([&] {
        for (const QString& suffix : suffixes)
            QFile::rename(aside + suffix, target + suffix);
    });
    for (const QString& suffix : suffixes) {
        if (QFileInfo::exists(target + suffix) && !QFile::rename(target + suffix, aside + suffix))
            return cannotWrite(aside + suffix);
    }
    ORBAT_CHECK(copy.finish());
    putBack.dismiss();
    return {};
}

/// A restore is a change like any other. Without a mark, a later copy of the library would seem to include it.
Result<> markAsRestored(const QString& path) {
    ORBAT_TRY(const auto db, sql::Connection::open(path, sql::Connection::Mode::Existing));
    return db->write([&] {
        if (db->number("SELECT 1 FROM sqlite_schema WHERE name = 'change_marks'")) // An older backup has none yet.
            db->run("INSERT INTO change_marks (mark) VALUES (random())");
    });
}

} // namespace

Result<QString> restoreBackup(const QString& library, const QString& backup) {
    ORBAT_CHECK(checkBackup(backup));
    if (QFileInfo(backup) == QFileInfo(library))
        return fail({displayName(backup)}, msg("Library", "This is the library itself, not a backup of it."));
    const QString target = targetOf(library);
    QFileInfo(target).dir().mkpath(".");
    ORBAT_TRY(const auto lock, lockForCopying(library));
    const PartialCopy copy(target, permissionsOf(QFileInfo::exists(target) ? target : backup));
    ORBAT_CHECK(copy.fillFrom(backup));
    ORBAT_CHECK(markAsRestored(copy.path()));
    const QString asidePath = newSetAsidePath(library);
    if (!QFileInfo::exists(library)) {
        ORBAT_CHECK(restoreByRenaming(target, copy, asidePath));
        return QString();
    }

    const PartialCopy aside(asidePath, permissionsOf(library));
    ORBAT_TRY(auto db, sql::Connection::open(library, sql::Connection::Mode::Existing));
    ORBAT_TRY(const bool opens, sqliteCanOpen(*db));
    if (opens) {
        ORBAT_CHECK(restoreInPlace(*db, copy.path(), aside));
        return asidePath;
    }
    ORBAT_CHECK(aside.fillWithBytesOf(*db));
    ORBAT_CHECK(aside.finish());
    db.reset();
    ORBAT_CHECK(restoreByRenaming(target, copy, asidePath));
    return asidePath;
}

Result<QString> startLibraryAnew(const QString& library) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return cannotWrite(QDir::tempPath());
    const QString fresh = folder.filePath("library.sqlite");
    ORBAT_CHECK(Library::open(fresh));
    return restoreBackup(library, fresh);
}

} // namespace orbat
