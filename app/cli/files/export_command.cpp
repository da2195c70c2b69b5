#include "app/cli/files/commands.h"
#include "app/cli/shell/invocation.h"
#include "app/render/exporting/painted_set_export.h"
#include "database/formats/io/text_file.h"
#include "database/formats/sets/set_identity.h"

namespace orbat::cli {
namespace {

Result<Exit> runExport(Invocation& call) {
    const QString path = call.value("output");
    ORBAT_TRY(const std::string setId, findSetId(*call.catalogue(), call.value("set").toStdString()));
    ORBAT_TRY(const std::set<std::string> fields, sharedFields(call, setId));
    const SetExport request{.setId = setId,
                            .pictures = call.library().pictures().source(),
                            .transcriptionsOnly = call.has("transcriptions"),
                            .dryRun = call.has("dry-run"),
                            .customFields = fields};
    ORBAT_TRY(const SetExported exported, call.console().withProgress([&](Progress& progress) {
        return exportSetFile(path, call.catalogue(), request, progress);
    }));
    if (!exported.warnings.empty())
        call.console().warn(exported.warnings);
    if (call.json()) {
        call.console().printJson({{"file", path}, {"cards", exported.cards}, {"pictures", exported.pictures}});
        return Exit::Done;
    }
    call.console().print((request.dryRun ? msgPlural("Export", "Would write %n card(s) to %1.")
                                         : msgPlural("Export", "Wrote %n card(s) to %1."))
                             .count(exported.cards)
                             .arg(displayName(path)));
    return Exit::Done;
}

} // namespace

Command exportCommand() {
    return {
        "export",
        msg("Export", "Write a set to a file"),
        {},
        {{"set", "ID", msg("Export", "The set to write"), Occurs::Once},
         fileOption("output", msg("Export", "The file to write"), {Content::Cards}, Occurs::Once),
         {"transcriptions", {}, msg("Export", "Leave out pictures and drafts, to share with other players of a mod")},
         fieldOption(),
         {"dry-run", {}, msg("Import", "Show what would happen, and change nothing")}},
        runExport};
}

} // namespace orbat::cli
