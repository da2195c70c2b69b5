#include "database/store/upkeep/migration.h"

#include "core/support/try.h"
#include "database/store/sql/connection.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/inspection.h"
#include "database/store/upkeep/schema.h"

namespace orbat {

Result<> migrate(sql::Connection& db, std::span<const char* const> scripts) {
    ORBAT_TRY(const std::size_t found, db.read([&] { return schemaVersion(db, scripts.size()); }));
    if (found == scripts.size())
        return {};
    // A library with one damaged picture gets no backup, but must still open.
    if (found > 0 && !db.isTemporary() && !backUp(db.path(), BackupReason::Migration)) {
        ORBAT_CHECK(db.read([&] { inspectPages(db); }));
        ORBAT_CHECK(setCopyAside(db.path()));
    }
    // With auto_vacuum the file shrinks when pictures go. It is only a tuning, so it may fail.
    if (found == 0)
        std::ignore = db.attempt([&] { db.runScript("PRAGMA auto_vacuum = FULL"); });
    ORBAT_CHECK(db.write([&] {
        // Read again under the lock: another process may have been quicker.
        for (const char* script : scripts.subspan(schemaVersion(db, scripts.size())))
            db.runScript(QString::fromLatin1(script));
        db.runScript(QString("PRAGMA application_id = %1;\nPRAGMA user_version = %2;\n")
                         .arg(libraryApplicationId)
                         .arg(scripts.size()));
    }));
    if (found > 0 && !db.isTemporary())
        std::ignore = db.attempt([&] { db.runScript("PRAGMA auto_vacuum = FULL; VACUUM"); });
    return {};
}

} // namespace orbat
