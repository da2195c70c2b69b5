#include "app/cli/files/commands.h"
#include "app/cli/shell/invocation.h"
#include "core/text/folding.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/text_file.h"
#include "database/formats/tabletop/tabletop_folder.h"
#include "database/importing/import_preview.h"

#include "database/importing/file_kind.h"
#include <QFileInfo>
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
    request.encoding = call.value("encoding").toStdString();
    request.overwrite = call.has("overwrite");
    request.leniency = call.has("lenient") ? Leniency::AllFixes : Leniency::None;
    request.removeMissing = call.has("remove-missing");
    request.textAsAbility = call.has("text-as-ability") || call.has("lenient");
    request.pictureFolders = call.values("pictures");
    for (const QString& folder : std::as_const(request.pictureFolders)) {
        if (!QFileInfo(folder).isDir())
            return fail({displayName(folder)}, msg("Files", "There is no such folder."),
                        msg("Files", "Check its name and folder."));
    }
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
    Result<ImportPlan> plan = call.console().withProgress(
        [&](Progress& progress) { return planImport(call.library(), *call.catalogue(), request, progress); });
    if (!plan && !call.has("lenient") &&
        std::ranges::any_of(plan.error(), [](const Problem& problem) { return problem.where.inTable; }) &&
        kindOfFile(request.path) == FileKind::Cards)
        plan.error().push_back(
            {{}, msg("Import", "With --lenient, Orbat mends what it can and makes drafts of the other rows.")});
    return plan;
}

/// Downloads the plan's missing sheets into `folder`, and tells `request` where they are.
void fetchMissing(const Invocation& call, const QStringList& urls, const QString& folder, ImportRequest& request) {
    Console& console = call.console();
    const FetchOptions options{call.values("allow-host")};
    console.warn(msg("Import", "Fetching pictures from: %1")
                     .arg((sheetHosts(urls) + options.allowedHosts).join(u", ").toStdString()));
    FetchedSheets fetched =
        console.withProgress([&](Progress& progress) { return fetchSheets(urls, folder, progress, options); });
    request.sheets.merge(fetched.files);
    if (!fetched.problems.empty())
        console.warn(fetched.problems);
    if (!fetched.otherHosts.isEmpty())
        console.warn(msg("Import", "To follow them there, import again with --fetch --allow-host %1")
                         .arg((options.allowedHosts + fetched.otherHosts).join(u' ').toStdString()));
}

Problems notesOfPlan(const ImportPlan& plan) {
    Problems warnings;
    for (const Finding& finding : plan.findings) {
        warnings.push_back(finding.asNote());
        if (finding.isOpen())
            warnings.back().remedy =
                Message::joined({finding.problem.remedy, msg("Import", "Such a row is kept as a draft.")},
                                finding.problem.remedy.empty() ? "" : " ");
    }
    warnings.insert(warnings.end(), plan.warnings.begin(), plan.warnings.end());
    if (const CardSet* alike = plan.basis.catalogue->findSet(plan.resembles))
        warnings.push_back({{},
                            describeResemblance(*alike),
                            msg("Import", "To update that set, import the file with --set %1.").arg(alike->id)});
    if (Message missing = describeMissing(plan, false); !missing.empty())
        warnings.push_back(
            {{}, std::move(missing), msg("Import", "They stay, unless you import with --remove-missing.")});
    for (const Clash& clash : plan.clashes)
        warnings.push_back(
            {{}, describeClash(clash), msg("Import", "Orbat’s is kept; --overwrite takes all that the file says.")});
    for (const MissingSheet& sheet : plan.missingSheets)
        warnings.push_back({{sheet.url.toStdString()},
                            msgPlural("Import", "The picture is missing for %n card(s).").count(sheet.cards)});
    if (plan.abilityOffers > 0)
        warnings.push_back(
            {{}, describeAbilityOffers(plan), msg("Import", "To make it so, import again with --text-as-ability.")});
    return warnings;
}

void warnOfPlan(const Invocation& call, const ImportPlan& plan) {
    if (const Problems warnings = notesOfPlan(plan); !warnings.empty())
        call.console().warn(warnings);
    if (const QStringList hosts = sheetHosts(plan.missingUrls());
        !hosts.isEmpty() && (!call.has("fetch") || call.has("dry-run")))
        call.console().warn(msg("Import", "Import again with --locate URL=FILE, or with --fetch to download from: %1")
                                .arg(hosts.join(u", ").toStdString()));
}

QJsonObject planJson(const ImportPlan& plan) {
    QJsonArray unplayed;
    QJsonArray printOnly;
    for (const PreviewRow& row : previewRows(plan, *plan.basis.catalogue)) {
        if (plan.unplayed.contains(row.after->id))
            unplayed.append(qs(row.after->name));
        if (plan.printOnly.contains(row.after->id))
            printOnly.append(qs(row.after->name));
    }
    QJsonArray decks;
    QJsonArray updatedDecks;
    for (const PlannedDeck& planned : plan.decks)
        (planned.updates != 0 ? updatedDecks : decks)
            .append(QJsonObject{{"name", qs(planned.deck.name)}, {"cards", countCards(planned.deck.main)}});
    QJsonArray notes;
    for (const Problem& note : notesOfPlan(plan))
        notes.append(qs(note.describe().english()));
    QJsonArray missing;
    for (const MissingCard& card : plan.missing) {
        if (!card.removed)
            missing.append(qs(card.name));
    }
    QJsonArray details;
    for (const SetColumn detail : plan.changedDetails)
        details.append(qs(spell(detail)));
    return {{"added", plan.added},
            {"updated", plan.updated},
            {"unchanged", static_cast<int>(plan.unchanged.size())},
            {"set", plan.set.id.empty() ? QJsonValue() : qs(plan.set.id)},
            {"set_changes", details},
            {"clashes", static_cast<int>(plan.clashes.size())},
            {"drafts", plan.drafts},
            {"unplayed", unplayed},
            {"print_only", printOnly},
            {"ability_offers", plan.abilityOffers},
            {"removed", static_cast<int>(plan.changes.removedCards.size())},
            {"missing", missing},
            {"resembles", plan.resembles.empty() ? QJsonValue() : qs(plan.resembles)},
            {"notes", notes},
            {"decks", decks},
            {"updated_decks", updatedDecks},
            {"missing_pictures", QJsonArray::fromStringList(plan.missingUrls())}};
}

void printPlan(const Invocation& call, const ImportPlan& plan) {
    Console& console = call.console();
    if (call.has("dry-run") && !plan.changes.cards.empty()) {
        std::vector<QStringList> rows;
        for (const PreviewRow& row : previewRows(plan, *call.catalogue())) {
            if (row.fate() != Fate::Unchanged)
                rows.push_back(
                    {worded(nameOf(row.fate())), qs(row.after->name), worded(row.details()), worded(row.unplayed)});
        }
        console.printTable({}, rows);
    }
    if (!plan.set.id.empty())
        console.print(countsOf(plan));
    for (const PlannedDeck& planned : plan.decks)
        console.print(describeDeck(planned));
    if (const Message removed = describeMissing(plan, true); !removed.empty())
        console.print(removed);
    if (plan.drafts > 0)
        console.print(msgPlural("Import", "%n draft(s) to transcribe.").count(plan.drafts));
    if (call.has("dry-run") || plan.changesNothing())
        console.print(msg("Import", "Nothing was changed."));
}

Result<Exit> runImport(Invocation& call) {
    ORBAT_TRY(ImportRequest request, importRequestOf(call));
    ORBAT_TRY(ImportPlan first, planWithProgress(call, request));
    std::optional<QTemporaryDir> downloads; // Kept until the end, as the import may be planned again.
    if (const QStringList urls = first.missingUrls();
        call.has("fetch") && !call.has("dry-run") && !sheetHosts(urls).isEmpty()) {
        first = {};
        fetchMissing(call, urls, downloads.emplace().path(), request);
        ORBAT_TRY(first, planWithProgress(call, request));
    }
    ImportOutcome outcome;
    if (!call.has("dry-run") && (!first.changesNothing() || !first.mapping.empty() || first.linked || first.baseline)) {
        ORBAT_TRY(outcome, call.console().withProgress([&](Progress& progress) {
            return applyImport(call.library(), first, progress, {.undoable = false});
        }));
    }
    const ImportPlan& plan = outcome.replanned ? *outcome.replanned : first;
    warnOfPlan(call, plan);
    if (call.json())
        call.console().printJson(planJson(plan));
    else
        printPlan(call, plan);
    return Exit::Done;
}

} // namespace

Command importCommand() {
    return {
        "import",
        msg("Import", "Add or update cards, all or nothing"),
        {{"FILE",
          msg("Import", "Cards, a Tabletop Simulator save, or a deck list"),
          Occurs::Once,
          {Content::Cards, Content::TabletopSave, Content::Deck}}},
        {{"set", "ID", msg("Import", "The set to put the cards in, whatever the file says")},
         {"dry-run", {}, msg("Import", "Show what would happen, and change nothing")},
         {"lenient", {}, msg("Import", "Take every proposed fix, and make a draft of a row that still cannot be read")},
         {"map", "HEADING=FIELD", msg("Import", "Read a column as a field, as “custom” or as “ignore”, from now on"),
          Occurs::AnyNumber},
         {"encoding", "NAME", msg("Import", "The code page of a file that is not Unicode, such as windows-1250")},
         {"pictures", "FOLDER", msg("Import", "Allow pictures from this folder too, and match them to cards by name")},
         {"text-as-ability", {}, msg("Import", "Make a card’s text its ability, if all of it would play")},
         {"overwrite", {}, msg("Import", "Replace the edits made in Orbat, and bring deleted cards back")},
         {"remove-missing", {}, msg("Import", "Also remove the set’s cards that the file lacks")},
         {"tabletop-folder", "FOLDER",
          msg("Import", "Tabletop Simulator’s data folder, if it is not in its usual place")},
         {"locate", "URL=FILE", msg("Import", "Use a file for a missing picture"), Occurs::AnyNumber},
         {"fetch", {}, msg("Import", "Download missing pictures")},
         {"allow-host", "HOST", msg("Import", "With --fetch: follow redirects to this host"), Occurs::AnyNumber}},
        runImport};
}

} // namespace orbat::cli
