#include "database/store/sql/connection.h"

#include <QDir>
#include <QFileInfo>
#include <QIODevice>
#include <QScopeGuard>

#include <sqlite3.h>

#include <utility>

namespace orbat::sql {

// An absolute path is never taken for ":memory:" or a URI.
Connection::Connection(const QString& path) : m_path(QFileInfo(path).absoluteFilePath()) {}

Connection::~Connection() {
    close();
}

void Connection::close() {
    for (const auto& [sql, statement] : std::exchange(m_prepared, {}))
        sqlite3_finalize(statement);
    sqlite3_close(std::exchange(m_handle, nullptr));
}

Result<std::unique_ptr<Connection>> Connection::open(const QString& path, Mode mode) {
    std::unique_ptr<Connection> db(new Connection(path));
    const Result<> opened = db->attempt([&] {
        const bool creates = mode == Mode::Create || mode == Mode::Temporary;
        if (!creates && !QFileInfo::exists(path))
            throw Error{0, msg("Library", "There is no library here.")};
        const int flags = (mode == Mode::ReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
                          (creates ? SQLITE_OPEN_CREATE : 0) | SQLITE_OPEN_NOMUTEX;
        db->check(
            sqlite3_open_v2(mode == Mode::Temporary ? "" : qUtf8Printable(db->m_path), &db->m_handle, flags, nullptr));
        sqlite3_extended_result_codes(db->m_handle, 1);
        if (mode != Mode::Temporary)
            db->m_realPath = QFileInfo(db->m_path).canonicalFilePath();
        db->setPatience(db->m_patience);
        db->runScript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON");
    });
    if (!opened)
        return fail(opened.error());
    return db;
}

void Connection::takeOver(std::unique_ptr<Connection> other) {
    close();
    m_handle = std::exchange(other->m_handle, nullptr);
    m_prepared = std::exchange(other->m_prepared, {});
    m_realPath = other->m_realPath;
    setPatience(m_patience);
}

void Connection::check(int code) const {
    if (code != SQLITE_OK)
        raise(code, sqlite3_errmsg(m_handle));
}

Result<> Connection::attempt(const std::function<void()>& work) {
    m_wasBusy = false;
    try {
        work();
        return {};
    } catch (const Error& error) {
        m_wasBusy = error.isBusy();
        return fail(Location{.file = QDir::toNativeSeparators(m_path).toStdString()}, error.cause, error.remedy);
    } catch (Problems& problems) {
        return fail(std::move(problems));
    }
}

Result<> Connection::transact(Access access, const std::function<void()>& work) {
    return attempt([&] {
        if (m_depth == 0)
            transactOutermost(access, work);
        else
            runBetween("SAVEPOINT part", "RELEASE part", "ROLLBACK TO part; RELEASE part", work);
    });
}

void Connection::transactOutermost(Access access, const std::function<void()>& work) {
    // SQLite trusts its cached pages while a counter in the file is unchanged. A copy of the library that is written
    // over it can have the same counter, so no page is kept from one transaction to the next.
    sqlite3_db_release_memory(m_handle);
    runBetween(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN", "COMMIT", "ROLLBACK", work);
}

void Connection::runBetween(const char* begin, const char* commit, const char* rollBack,
                            const std::function<void()>& work) {
    run(begin);
    ++m_depth;
    const auto leave = qScopeGuard([this] { --m_depth; });
    // It fails when SQLite has already rolled back by itself, as it does on a full disk.
    auto undo = qScopeGuard([&] { sqlite3_exec(m_handle, rollBack, nullptr, nullptr, nullptr); });
    work();
    run(commit);
    undo.dismiss();
}

void Connection::runScript(const QString& script) {
    check(sqlite3_exec(m_handle, qUtf8Printable(script), nullptr, nullptr, nullptr));
}

void Connection::setPatience(int milliseconds) {
    m_patience = milliseconds;
    if (m_handle != nullptr)
        sqlite3_busy_timeout(m_handle, milliseconds);
}

void Connection::countChange(Topic topic) {
    run("UPDATE change_counts SET count = count + 1 WHERE topic = ?", topic);
}

sqlite3_stmt* Connection::bound(const char* sql, std::initializer_list<Bindable> values) {
    sqlite3_stmt*& statement = m_prepared[sql];
    if (statement == nullptr)
        check(sqlite3_prepare_v3(m_handle, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
    int place = 0;
    for (const Bindable& value : values) {
        ++place;
        // A null pointer would be stored as NULL.
        if (const auto* number = std::get_if<std::int64_t>(&value))
            check(sqlite3_bind_int64(statement, place, *number));
        else if (const auto* text = std::get_if<std::string_view>(&value))
            check(sqlite3_bind_text64(statement, place, text->empty() ? "" : text->data(), text->size(),
                                      SQLITE_TRANSIENT, SQLITE_UTF8));
        else if (const auto* blob = std::get_if<const QByteArray*>(&value))
            check(sqlite3_bind_blob64(statement, place, (*blob)->isEmpty() ? "" : (*blob)->constData(),
                                      static_cast<sqlite3_uint64>((*blob)->size()), SQLITE_TRANSIENT));
        else
            check(sqlite3_bind_null(statement, place));
    }
    return statement;
}

int Connection::execute(const char* sql, std::initializer_list<Bindable> values) {
    for (Rows rows(bound(sql, values)); rows.next();) {
    }
    return sqlite3_changes(m_handle);
}

std::int64_t Connection::lastInsertedId() const {
    return sqlite3_last_insert_rowid(m_handle);
}

std::int64_t Connection::rowsChanged() const {
    return sqlite3_total_changes64(m_handle);
}

int Connection::pagesWritten() const {
    int pages = 0;
    int highest = 0;
    sqlite3_db_status(m_handle, SQLITE_DBSTATUS_CACHE_WRITE, &pages, &highest, 0);
    return pages;
}

void Connection::copyFrom(Connection& source, const std::function<void()>& onceLocked) {
    sqlite3_backup* backup = sqlite3_backup_init(m_handle, "main", source.m_handle, "main");
    if (backup == nullptr)
        check(sqlite3_extended_errcode(m_handle));
    // Rolls back unless the last step was done.
    const auto finish = qScopeGuard([backup] { sqlite3_backup_finish(backup); });
    const auto step = [backup](int pages) {
        if (const int code = sqlite3_backup_step(backup, pages); code != SQLITE_OK && code != SQLITE_DONE)
            raise(code, sqlite3_errstr(code));
    };
    if (onceLocked) {
        step(0);
        onceLocked();
    }
    step(-1);
}

// Through SQLite's own handle: on POSIX systems, closing any other handle of the file would drop its locks.
bool Connection::copyBytesTo(QIODevice& copy) const {
    sqlite3_file* file = nullptr;
    sqlite3_int64 size = 0;
    if (sqlite3_file_control(m_handle, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file)) != SQLITE_OK ||
        file->pMethods == nullptr || file->pMethods->xFileSize(file, &size) != SQLITE_OK)
        return false;
    QByteArray block(1 << 16, Qt::Uninitialized);
    for (sqlite3_int64 done = 0; done < size; done += block.size()) {
        block.resize(std::min<sqlite3_int64>(block.size(), size - done));
        if (file->pMethods->xRead(file, block.data(), static_cast<int>(block.size()), done) != SQLITE_OK ||
            copy.write(block) != block.size())
            return false;
    }
    return true;
}

bool Connection::hasMoved() const {
    int moved = 0;
    sqlite3_file_control(m_handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0 || QFileInfo(m_path).canonicalFilePath() != m_realPath;
}

} // namespace orbat::sql
