#include "database/store/library_file.h"

#include "core/support/try.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/copies.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/migration.h"
#include "database/store/upkeep/schema.h"

#include <QDir>
#include <QFileInfo>
#include <QTimeZone>

#include <utility>

namespace orbat {
namespace {

using Mark = LibraryFile::Mark;

/// Older marks are deleted. A connection that misses more changes than this treats the file as replaced.
constexpr int marksKept = 2000;
constexpr int leastPatienceToReconnect = 2000;

struct AnotherFile {};

std::optional<Mark> newestMark(sql::Connection& db) {
    sql::Rows row = db.select("SELECT number, mark FROM change_marks ORDER BY number DESC LIMIT 1");
    return row.next() ? std::optional(Mark{row.id(), row.id()}) : std::nullopt;
}

bool hasMark(sql::Connection& db, const Mark& mark) {
    return db.number("SELECT mark FROM change_marks WHERE number = ?", mark.number) == mark.value;
}

bool fileHasMark(const QString& path, const Mark& mark) {
    const auto db = sql::Connection::open(path, sql::Connection::Mode::Existing);
    return db && (*db)->read([&] { return hasMark(**db, mark); }).value_or(false);
}

/// Whether the library at `path` has had every change that `other` has had.
bool includes(const QString& path, const QString& other) {
    const auto db = sql::Connection::open(other, sql::Connection::Mode::Existing);
    const std::optional<Mark> mark =
        db ? (*db)->read([&] { return newestMark(**db); }).value_or(std::nullopt) : std::nullopt;
    return mark && fileHasMark(path, *mark);
}

} // namespace

Result<std::unique_ptr<LibraryFile>> LibraryFile::open(const QString& path, Mode mode, bool inspectEveryPage) {
    std::unique_ptr<LibraryFile> file(new LibraryFile(path));
    ORBAT_CHECK(file->attempt([&] { file->connect(mode, inspectEveryPage); }));
    return file;
}

std::optional<FileNews> LibraryFile::takeNews() {
    return std::exchange(m_news, std::nullopt);
}

void LibraryFile::connect(Mode mode, bool inspectEveryPage) {
    m_stampAtConnecting = stamp();
    std::unique_ptr<Connection> db = sql::require(Connection::open(path(), mode));
    db->setPatience(std::max(patience(), leastPatienceToReconnect));
    if (inspectEveryPage)
        inspectPages(*db);
    const std::size_t newest = schemaScripts().size();
    const std::size_t version = sql::require(db->read([&] { return schemaVersion(*db, newest); }));
    if (version == 0 && mode != Mode::Create) // Perhaps another program has only begun to fill it.
        throw sql::damage("0 B");

    // An SQLite viewer may have switched to a write-ahead log, with which the one file is not complete. Holding many
    // changed pages in memory makes a long import lock readers out only while it commits. Both may fail.
    const int usualPatience = db->patience();
    db->setPatience(0);
    std::ignore = db->attempt([&] { db->runScript("PRAGMA journal_mode = DELETE"); });
    db->setPatience(usualPatience);
    std::ignore = db->attempt([&] { db->runScript("PRAGMA cache_spill = 16000"); });

    const Result<> migrated = migrate(*db, schemaScripts());
    if (!migrated && version == 0)
        throw Problems(migrated.error());
    if (!migrated) {
        std::unique_ptr<Connection> copy = sql::require(Connection::open(path(), Mode::Temporary));
        copy->copyFrom(*db);
        sql::require(migrate(*copy, schemaScripts()));
        db = std::move(copy);
    }
    m_whyNotMigrated = migrated ? Problems() : migrated.error();
    m_permissions = permissionsOf(path());
    m_lastMark.reset();
    takeOver(std::move(db));
}

void LibraryFile::transactOutermost(Access access, const std::function<void()>& work) {
    for (int attempts = 0; attempts < 3; ++attempts) {
        followPath(access);
        try {
            std::optional<Mark> newest;
            Connection::transactOutermost(access, [&] { runAndMark(access, work, newest); });
            m_lastMark = newest;
            return;
        } catch (const AnotherFile&) {
            m_unfollowed = newsOfOverwriting();
        }
    }
    throw sql::replacedMeanwhile();
}

void LibraryFile::followPath(Access access) {
    if (isTemporary()) {
        const bool changed = stamp() != m_stampAtConnecting;
        if (changed || access == Access::Write)
            connect(Mode::Existing, false);
        if (changed)
            m_news = {FileNews::Event::Overwritten};
        if (access == Access::Write && isTemporary())
            throw Problems(m_whyNotMigrated);
        return;
    }
    if (hasMoved() && !QFileInfo::exists(path())) {
        writeRemovedFileAnew();
        m_unfollowed = {FileNews::Event::Removed};
    } else if (!m_unfollowed && hasMoved()) {
        m_unfollowed = {FileNews::Event::Replaced, setReplacedFileAside()};
    }
    if (!m_unfollowed)
        return;
    if (m_damage && stamp() == m_stampAtConnecting) // Inspecting it again would only take time.
        throw sql::Error(*m_damage);
    try {
        m_damage.reset();
        connect(Mode::Existing, true);
    } catch (const sql::Error& error) {
        if (error.isDamage())
            m_damage = error;
        throw;
    }
    m_news = std::exchange(m_unfollowed, std::nullopt);
}

void LibraryFile::writeRemovedFileAnew() {
    const QString target = targetOf(path());
    QFileInfo(target).dir().mkpath(".");
    const auto lock = sql::require(lockForCopying(path()));
    if (QFileInfo::exists(path())) // Another connection was quicker.
        return;
    PartialCopy copy(target, m_permissions);
    sql::require(copy.fillWithBytesOf(*this));
    sql::require(copy.finish());
}

QString LibraryFile::setReplacedFileAside() {
    const auto lock = sql::require(lockForCopying(path()));
    const QString aside = newSetAsidePath(path());
    PartialCopy copy(aside, m_permissions);
    sql::require(copy.fillWithBytesOf(*this));
    if (includes(path(), copy.path()))
        return {};
    // Another connection, or a restore, may have kept it already.
    if (const std::vector<Backup> kept = listSetAside(path());
        !kept.empty() && includes(kept.front().path, copy.path()))
        return kept.front().path;
    sql::require(copy.finish());
    return aside;
}

/// A restore writes over the library too, but sets a copy aside first.
FileNews LibraryFile::newsOfOverwriting() const {
    const std::vector<Backup> kept = listSetAside(path());
    if (m_lastMark && !kept.empty() && fileHasMark(kept.front().path, *m_lastMark))
        return {FileNews::Event::Replaced, kept.front().path};
    return {FileNews::Event::Overwritten};
}

bool LibraryFile::isStillTheSameLibrary() {
    try {
        return number("PRAGMA user_version") == std::ssize(schemaScripts()) &&
               (!m_lastMark || hasMark(*this, *m_lastMark));
    } catch (const sql::Error& error) {
        if (error.isBusy())
            throw;
        return false;
    }
}

void LibraryFile::runAndMark(Access access, const std::function<void()>& work, std::optional<Mark>& newest) {
    m_permissions = permissionsOf(path());
    const Stamp before = access == Access::Write ? stamp() : Stamp();
    if (!isStillTheSameLibrary())
        throw AnotherFile();
    const std::int64_t rowsBefore = rowsChanged();
    const int pagesBefore = pagesWritten();
    work();
    if (rowsChanged() != rowsBefore) {
        run("DELETE FROM change_marks WHERE number <= ?",
            insert("INSERT INTO change_marks (mark) VALUES (random())") - marksKept);
        // A program that ignores SQLite's locks may have been at work meanwhile. Committing would damage its file.
        if (hasMoved() || (pagesWritten() == pagesBefore && stamp() != before))
            throw sql::replacedMeanwhile();
    }
    newest = newestMark(*this);
}

LibraryFile::Stamp LibraryFile::stamp() const {
    const QFileInfo file(path());
#ifdef Q_OS_WIN // MinGW's standard library gives whole seconds.
    return {std::chrono::milliseconds(file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch()), file.size()};
#else
    std::error_code ignored;
    return {std::filesystem::last_write_time(file.filesystemFilePath(), ignored).time_since_epoch(), file.size()};
#endif
}

} // namespace orbat
