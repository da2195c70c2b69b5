#include "app/cli/library/commands.h"
#include "app/cli/shell/invocation.h"
#include "database/formats/io/text_file.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/inspection.h"

#include <QFileInfo>
#include <QJsonArray>

namespace orbat::cli {
namespace {

Result<Exit> runCheck(Invocation& invocation) {
    const QString path = invocation.libraryPath();
    if (QFileInfo(path).size() == 0 && checkNotLost(path))
        ORBAT_CHECK(Library::open(path));
    const Problems problems = checkLibrary(path);
    const std::optional<Backup> backup = problems.empty() ? std::nullopt : lastGoodBackup(path);

    Console& console = invocation.console();
    if (invocation.json()) {
        QJsonArray messages;
        for (const Problem& problem : problems)
            messages.append(qs(problem.describe().english()));
        console.printJson({{"sound", problems.empty()},
                           {"problems", messages},
                           {"last_good_backup", backup ? QJsonValue(backup->path) : QJsonValue()}});
    } else {
        console.print(problems.empty() ? msg("Library", "The library is sound.") : describe(problems));
        if (backup)
            console.print(msg("Cli", "The last good backup is %1.").arg(displayName(backup->path)));
    }
    return problems.empty() ? Exit::Done : Exit::No;
}

} // namespace

Command checkCommand() {
    return {"check", msg("Cli", "Check the library for damage"), {}, {}, runCheck, false};
}

} // namespace orbat::cli
