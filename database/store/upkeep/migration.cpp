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
    if (found > 0)
        ORBAT_CHECK(backUp(db.path(), BackupReason::Migration));
    return db.write([&] {
        // Read again under the lock: another process may have been quicker.
        for (const char* script : scripts.subspan(schemaVersion(db, scripts.size())))
            db.runScript(QString::fromLatin1(script));
        db.runScript(QString("PRAGMA application_id = %1;\nPRAGMA user_version = %2;\n")
                         .arg(libraryApplicationId)
                         .arg(scripts.size()));
    });
}

} // namespace orbat
