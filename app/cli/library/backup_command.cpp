#include "app/cli/library/commands.h"
#include "app/cli/shell/invocation.h"
#include "database/store/upkeep/backups.h"

#include <QDir>
#include <QJsonArray>
#include <QLocale>

namespace orbat::cli {
namespace {

QJsonObject backupJson(const Backup& backup) {
    return {{"path", backup.path},
            {"made_at", backup.madeAt.toString(Qt::ISODate)},
            {"reason", qs(spell(backup.reason))},
            {"bytes", backup.bytes}};
}

void printBackups(const Invocation& invocation) {
    QJsonArray json;
    std::vector<QStringList> rows;
    for (const Backup& backup : listBackups(invocation.libraryPath())) {
        json.append(backupJson(backup));
        rows.push_back({backup.madeAt.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                        QLocale().formattedDataSize(backup.bytes), QDir::toNativeSeparators(backup.path)});
    }
    if (invocation.json())
        invocation.console().printJson({{"backups", json}});
    else if (rows.empty())
        invocation.console().print(msg("Library", "There are no backups yet."));
    else
        invocation.console().printTable({}, rows);
}

Result<Exit> runBackup(Invocation& invocation) {
    if (invocation.has("list")) {
        printBackups(invocation);
        return Exit::Done;
    }
    ORBAT_CHECK(Library::open(invocation.libraryPath(), Library::Inspection::EveryPage));
    ORBAT_TRY(const Backup backup, backUp(invocation.libraryPath(), BackupReason::Manual));
    if (invocation.json())
        invocation.console().printJson(backupJson(backup));
    else
        invocation.console().print(QDir::toNativeSeparators(backup.path));
    return Exit::Done;
}

} // namespace

Command backupCommand() {
    return {"backup",  msg("Cli", "Back the library up now"),
            {},        {{"list", "", msg("Cli", "Only list the backups")}},
            runBackup, false};
}

} // namespace orbat::cli
