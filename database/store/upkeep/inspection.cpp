#include "database/store/upkeep/inspection.h"

#include "database/formats/io/text_file.h"
#include "database/store/library.h"
#include "database/store/sql/connection.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/schema.h"

#include <QFileInfo>

#include <array>
#include <future>

namespace orbat {
namespace {

void expectOk(sql::Rows&& verdict) {
    const std::string text = verdict.next() ? verdict.text() : "ok";
    if (text != "ok")
        throw sql::damage(QString::fromStdString(text).section('\n', -1).toStdString());
}

void inspectRows(sql::Connection& db) {
    expectOk(db.select("PRAGMA integrity_check(1)"));
    if (sql::Rows orphans = db.select("PRAGMA foreign_key_check"); orphans.next())
        throw sql::damage("foreign key in " + orphans.text());
}

/// Hashing is most of a backup's time, so several pictures are hashed at once.
void inspectPictures(sql::Connection& db) {
    std::array<std::future<void>, 4> checks;
    std::size_t next = 0;
    for (sql::Rows pictures = db.select("SELECT key, content FROM pictures"); pictures.next();) {
        std::future<void>& check = checks[next++ % checks.size()];
        if (check.valid())
            check.get();
        const std::string key = pictures.text();
        check = std::async(std::launch::async, [key, bytes = pictures.bytes()] {
            if (key != pictureKey(bytes))
                throw sql::damage("picture " + key);
        });
    }
    for (std::future<void>& check : checks) {
        if (check.valid())
            check.get();
    }
}

void inspectContent(sql::Connection& db) {
    sql::require(CardRepository(db).load());
    sql::require(DeckRepository(db).all());
    sql::require(FormatRepository(db).all());
}

bool hasCopies(const QString& path) {
    return !listBackups(path).empty() || !listSetAside(path).empty();
}

} // namespace

std::size_t schemaVersion(sql::Connection& db, std::size_t newest) {
    const auto version = static_cast<std::size_t>(db.number("PRAGMA user_version").value_or(0));
    if (version == 0 && db.number("SELECT count(*) FROM sqlite_schema") == 0)
        return 0;
    if (db.number("PRAGMA application_id") != libraryApplicationId || version == 0)
        throw sql::Error{0, msg("Library", "This is another program’s database, not an Orbat library."),
                         msg("Library", "It was left untouched. Choose another file.")};
    if (version > newest)
        throw sql::Error{0,
                         msg("Library", "A newer Orbat wrote this library (schema %1; this one reads up to %2).")
                             .arg(version)
                             .arg(newest),
                         msg("Library", "It was left untouched. Update Orbat to open it.")};
    return version;
}

void inspectPages(sql::Connection& db) {
    expectOk(db.select("PRAGMA quick_check(1)"));
}

bool libraryIsMissing(const QString& path) {
    return !QFileInfo::exists(path) && hasCopies(path);
}

Result<> checkNotLost(const QString& path) {
    if (libraryIsMissing(path)) {
        const std::optional<Backup> backup = lastGoodBackup(path);
        return fail({displayName(path)}, msg("Library", "The library is missing, but it has backups."),
                    backup ? msg("Library",
                                 "“orbat-cli restore” brings back %1. “orbat-cli restore --new” starts a new library.")
                                 .arg(displayName(backup->path))
                           : msg("Library", "None of them is whole. “orbat-cli restore --new” starts a new library."));
    }
    const QFileInfo file(path);
    if (!file.isFile() || file.size() > 1 || !hasCopies(path)) // SQLite takes a file of one byte for an empty one.
        return {};
    const sql::Error error = sql::damage(std::to_string(file.size()) + " B");
    return fail({displayName(path)}, error.cause, error.remedy);
}

Problems checkLibrary(const QString& path) {
    if (const Result<> filled = checkNotLost(path); !filled)
        return filled.error();
    // Not read-only, so that SQLite can first roll back what a killed program left half-written.
    const auto db = sql::Connection::open(path, sql::Connection::Mode::Existing);
    if (!db)
        return db.error();
    const Result<> checked = (*db)->read([&] {
        const std::size_t version = schemaVersion(**db, schemaScripts().size());
        if (version == 0)
            throw sql::Error{0, msg("Library", "There is no library here.")};
        inspectRows(**db);
        inspectPictures(**db);
        if (version == schemaScripts().size())
            inspectContent(**db);
    });
    return checked ? Problems() : checked.error();
}

bool libraryIsDamaged(const QString& path) {
    if (!QFileInfo::exists(path))
        return false;
    if (!checkNotLost(path))
        return true;
    const auto db = sql::Connection::open(path, sql::Connection::Mode::Existing);
    try {
        if (db)
            inspectPages(**db);
        return false;
    } catch (const sql::Error& error) {
        return error.isDamage();
    }
}

} // namespace orbat
