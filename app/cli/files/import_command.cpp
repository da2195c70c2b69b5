#include "app/cli/files/commands.h"
#include "app/cli/shell/invocation.h"
#include "core/text/folding.h"
#include "database/formats/io/pictures.h"
#include "database/formats/tabletop/tabletop_folder.h"
#include "database/importing/import_preview.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace orbat::cli {
namespace {

/// "A=B", split at the last "=", since addresses have them too.
Result<std::pair<QString, QString>> splitAssignment(const QString& text, const char* option) {
    const qsizetype sign = text.lastIndexOf(u'=');
    if (sign <= 0)
        return fail(msg("Import", "%1 needs two parts with “=” between them.").arg(option));
    return std::pair(text.left(sign), text.mid(sign + 1));
}

Result<ImportRequest> importRequestOf(const Invocation& call) {
    ImportRequest request{call.arguments().first(), call.value("set").trimmed().toStdString()};
    request.tabletopFolders = call.values("tabletop-folder") + findTabletopFolders();
    for (const QString& choice : call.values("map")) {
        ORBAT_TRY(const auto parts, splitAssignment(choice, "--map"));
        ORBAT_TRY(request.mapping[fold(parts.first.toStdString())], parseTarget(parts.second.toStdString()));
    }
    for (const QString& choice : call.values("locate")) {
        ORBAT_TRY(const auto parts, splitAssignment(choice, "--locate"));
        ORBAT_CHECK(readPictureFile(parts.second));
        request.sheets.insert(parts);
    }
    return request;
}

Result<ImportPlan> planWithProgress(const Invocation& call, const ImportRequest& request) {
    return call.console().withProgress(
        [&](Progress& progress) { return planImport(call.library(), *call.catalogue(), request, progress); });
}

Result<ImportPlan> planWithFetching(const Invocation& call, ImportRequest request) {
    ORBAT_TRY(ImportPlan plan, planWithProgress(call, request));
    const QStringList urls = plan.missingUrls();
    if (!call.has("fetch") || call.has("dry-run") || sheetHosts(urls).isEmpty())
        return plan;
    call.console().warn(msg("Import", "Fetching pictures from: %1").arg(sheetHosts(urls).join(u", ").toStdString()));
    const QTemporaryDir downloads;
    FetchedSheets fetched =
        call.console().withProgress([&](Progress& progress) { return fetchSheets(urls, downloads.path(), progress); });
    request.sheets.merge(fetched.files);
    plan = {};
    ORBAT_TRY(plan, planWithProgress(call, request));
    plan.warnings.insert(plan.warnings.end(), fetched.problems.begin(), fetched.problems.end());
    return plan;
}

void warnOfPlan(const Invocation& call, const ImportPlan& plan) {
    Problems warnings = plan.warnings;
    for (const MissingSheet& sheet : plan.missingSheets)
        warnings.push_back({{sheet.url.toStdString()},
                            msgPlural("Import", "The picture is missing for %n card(s).").count(sheet.cards)});
    if (!warnings.empty())
        call.console().warn(warnings);
    if (const QStringList hosts = sheetHosts(plan.missingUrls());
        !hosts.isEmpty() && (!call.has("fetch") || call.has("dry-run")))
        call.console().warn(msg("Import", "Import again with --locate URL=FILE, or with --fetch to download from: %1")
                                .arg(hosts.join(u", ").toStdString()));
}

QJsonObject planJson(const ImportPlan& plan) {
    QJsonArray decks;
    for (const PlannedDeck& planned : plan.decks)
        decks.append(QJsonObject{{"name", qs(planned.deck.name)}, {"cards", countCards(planned.deck.main)}});
    return {{"added", plan.added},
            {"updated", plan.updated},
            {"unchanged", static_cast<int>(plan.unchanged.size())},
            {"set", plan.set.id.empty() ? QJsonValue() : qs(plan.set.id)},
            {"drafts", plan.drafts},
            {"decks", decks},
            {"missing_pictures", QJsonArray::fromStringList(plan.missingUrls())}};
}

void printPlan(const Invocation& call, const ImportPlan& plan) {
    Console& console = call.console();
    if (call.has("dry-run") && !plan.changes.cards.empty()) {
        std::vector<QStringList> rows;
        for (const PreviewRow& row : previewRows(plan, *call.catalogue())) {
            if (row.fate() != Fate::Unchanged)
                rows.push_back({worded(nameOf(row.fate())), qs(row.after->name), worded(row.details())});
        }
        console.printTable({}, rows);
    }
    if (!plan.set.id.empty())
        console.print(countsOf(plan));
    for (const PlannedDeck& planned : plan.decks)
        console.print(describeNewDeck(planned.deck));
    if (plan.drafts > 0)
        console.print(msgPlural("Import", "%n draft(s) to transcribe.").count(plan.drafts));
    if (call.has("dry-run") || plan.changesNothing())
        console.print(msg("Import", "Nothing was changed."));
}

Result<Exit> runImport(Invocation& call) {
    ORBAT_TRY(ImportRequest request, importRequestOf(call));
    ORBAT_TRY(const ImportPlan plan, planWithFetching(call, std::move(request)));
    if (!call.has("dry-run") && !(plan.changesNothing() && plan.mapping.empty()))
        ORBAT_CHECK(call.console().withProgress(
            [&](Progress& progress) { return applyImport(call.library(), plan, progress); }));
    warnOfPlan(call, plan);
    if (call.json())
        call.console().printJson(planJson(plan));
    else
        printPlan(call, plan);
    return Exit::Done;
}

} // namespace

Command importCommand() {
    return {"import",
            msg("Import", "Add or update cards, all or nothing"),
            {{"FILE", msg("Import", "YAML, CSV, TSV, xlsx, ods, zip, a Tabletop Simulator save, or a deck list")}},
            {{"set", "ID", msg("Import", "The set to put the cards in, whatever the file says")},
             {"dry-run", {}, msg("Import", "Show what would happen, and change nothing")},
             {"map", "HEADING=FIELD",
              msg("Import", "Read a column as a field, as “custom” or as “ignore”, from now on"), Occurs::AnyNumber},
             {"tabletop-folder", "FOLDER",
              msg("Import", "Tabletop Simulator’s data folder, if it is not in its usual place")},
             {"locate", "URL=FILE", msg("Import", "Use a file for a missing picture"), Occurs::AnyNumber},
             {"fetch", {}, msg("Import", "Download missing pictures")}},
            runImport};
}

} // namespace orbat::cli
