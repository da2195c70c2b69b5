#include "app/cli/library/commands.h"
#include "app/cli/shell/invocation.h"
#include "database/store/upkeep/backups.h"

namespace orbat::cli {
namespace {

Result<QString> chosenBackup(const Invocation& invocation) {
    if (!invocation.arguments().isEmpty())
        return invocation.arguments().first();
    if (const std::optional<Backup> backup = lastGoodBackup(invocation.libraryPath()))
        return backup->path;
    return fail(Location{.file = backupFolder(invocation.libraryPath()).toStdString()},
                msg("Library", "There is no good backup."),
                msg("Cli", "Name a copy of the library, or move the library away to start anew."));
}

Result<Exit> runRestore(Invocation& invocation) {
    ORBAT_TRY(const QString backup, chosenBackup(invocation));
    ORBAT_TRY(const QString aside, restoreBackup(invocation.libraryPath(), backup));
    Console& console = invocation.console();
    if (invocation.json()) {
        console.printJson({{"restored", backup}, {"set_aside", aside.isEmpty() ? QJsonValue() : QJsonValue(aside)}});
        return Exit::Done;
    }
    console.print(msg("Cli", "Restored %1.").arg(backup.toStdString()));
    if (!aside.isEmpty())
        console.print(msg("Library", "The library as it was is kept as %1.").arg(aside.toStdString()));
    return Exit::Done;
}

} // namespace

Command restoreCommand() {
    return {"restore",
            msg("Cli", "Set the library aside and put a backup in its place"),
            {{"FILE", msg("Cli", "A backup; by default the last good one"), Occurs::Optional}},
            {},
            runRestore,
            false};
}

} // namespace orbat::cli
