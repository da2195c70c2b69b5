#include "app/cli/library/commands.h"
#include "app/cli/shell/invocation.h"
#include "database/formats/io/text_file.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/restore.h"

namespace orbat::cli {
namespace {

Result<QString> chosenBackup(const Invocation& invocation) {
    if (!invocation.arguments().isEmpty())
        return invocation.arguments().first();
    if (const std::optional<Backup> backup = lastGoodBackup(invocation.libraryPath()))
        return backup->path;
    return fail(Location{.file = displayName(backupFolder(invocation.libraryPath()))},
                msg("Library", "There is no good backup."),
                msg("Cli", "Name a copy of the library, or start a new one with --new."));
}

Result<Exit> runRestore(Invocation& invocation) {
    const bool anew = invocation.has("new");
    if (anew && !invocation.arguments().isEmpty())
        return fail(msg("Cli", "Name a backup or use --new, but not both."));
    ORBAT_TRY(const QString backup, anew ? QString() : chosenBackup(invocation));
    const QString library = invocation.libraryPath();
    ORBAT_TRY(const QString aside, anew ? startLibraryAnew(library) : restoreBackup(library, backup));
    Console& console = invocation.console();
    if (invocation.json()) {
        const auto orNull = [](const QString& path) { return path.isEmpty() ? QJsonValue() : QJsonValue(path); };
        console.printJson({{"restored", orNull(backup)}, {"set_aside", orNull(aside)}});
        return Exit::Done;
    }
    console.print(anew ? msg("Cli", "Started a new library.") : msg("Cli", "Restored %1.").arg(displayName(backup)));
    if (!aside.isEmpty())
        console.print(msg("Library", "The library as it was is kept as %1.").arg(displayName(aside)));
    return Exit::Done;
}

} // namespace

Command restoreCommand() {
    return {"restore",
            msg("Cli", "Set the library aside and put a backup in its place"),
            {{"FILE", msg("Cli", "A backup; by default the last good one"), Occurs::Optional}},
            {{"new", "", msg("Cli", "Start a new library instead")}},
            runRestore,
            false};
}

} // namespace orbat::cli
