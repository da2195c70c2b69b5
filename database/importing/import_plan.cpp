#include "database/importing/import_plan.h"

#include "core/support/try.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/text_file.h"
#include "database/importing/column_memory.h"
#include "database/importing/deck_import.h"
#include "database/importing/file_kind.h"
#include "database/importing/reload_merge.h"
#include "database/importing/set_merge.h"
#include "database/importing/tabletop_import.h"
#include "database/importing/transcriptions.h"
#include "database/importing/unplayed_rules.h"

namespace orbat {
namespace {

Result<ImportPlan> planCardImport(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                                  const std::optional<LinkedFile>& link, Progress& progress,
                                  std::vector<SheetColumn>& columns) {
    std::optional<Reload> reload;
    if (link && !request.overwrite && catalogue.findSet(link->setId)) {
        ORBAT_TRY(reload, Reload::prepare(library, catalogue, *link));
    }
    ORBAT_TRY(const HeaderMapping mapping, withRememberedChoices(request.mapping, library));
    Result<SetContents> contents =
        readSetFile(request.path, {reload ? reload->asFileLeftIt() : catalogue, progress, request.setId, mapping,
                                   &columns, request.encoding, request.pictureFolders, request.textAsAbility});
    // A remembered choice may be what made the reading fail, so it is named then too.
    Problems& notes = contents ? contents->warnings : contents.error();
    for (Message& note : describeRememberedChoices(columns, mapping, request.mapping))
        notes.push_back({{displayName(request.path)}, std::move(note)});
    if (!contents)
        return fail(std::move(notes));
    joinTranscriptions(*contents, catalogue, !request.setId.empty());
    if (!request.newSetName.empty() && !catalogue.findSet(contents->set.id))
        contents->set.name = request.newSetName;
    ORBAT_TRY(ImportPlan plan, reload ? reload->plan(std::move(*contents), request.fileWins)
                                      : planMerge(std::move(*contents), catalogue));
    plan.mapping = request.mapping;
    ORBAT_CHECK(noteUnplayedRules(plan, catalogue, progress));
    return plan;
}

Result<ImportPlan> planByKind(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                              const std::optional<LinkedFile>& link, Progress& progress,
                              std::vector<SheetColumn>* columns) {
    const FileKind kind = kindOfFile(request.path);
    if (kind == FileKind::TabletopSave)
        return planTabletopImport(library, catalogue, request, progress);
    if (kind == FileKind::Deck && request.setId.empty() && request.mapping.empty())
        return planDeckImport(library, catalogue, request.path, request.encoding);
    // Choosing a set or columns says that a table which looks like a deck holds cards.
    const bool table =
        isSpreadsheetName(request.path) || (extensionOf(request.path) == u"txt" && !request.mapping.empty());
    if (kind == FileKind::Deck && !table)
        return fail({displayName(request.path)},
                    msg("Import", "This is a deck list, which has no set or columns to choose."),
                    msg("Import", "Import it without such a choice."));
    std::vector<SheetColumn> unasked;
    return planCardImport(library, catalogue, request, link, progress, columns ? *columns : unasked);
}

} // namespace

QStringList ImportPlan::missingUrls() const {
    QStringList urls;
    for (const MissingSheet& sheet : missingSheets)
        urls.append(sheet.url);
    return urls;
}

ImportRequest withChoicesOfLink(ImportRequest request, const LinkedFile& link) {
    if (request.encoding.empty())
        request.encoding = link.encoding;
    if (request.pictureFolders.isEmpty())
        request.pictureFolders = link.pictureFolders;
    request.textAsAbility = request.textAsAbility || link.textAsAbility;
    return request;
}

Result<ImportPlan> planImport(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                              Progress& progress, std::vector<SheetColumn>* columns) {
    ORBAT_CHECK(checkEncoding(request.encoding));
    ORBAT_TRY(const ChangeCounts counts, library.changeCounts());
    ORBAT_TRY(const std::optional<LinkedFile> link, findLink(library, request.path));
    PlanBasis basis{link ? withChoicesOfLink(request, *link) : request, fileStamp(request.path),
                    std::make_shared<const Catalogue>(catalogue), counts.decks};
    ORBAT_TRY(ImportPlan plan, planByKind(library, catalogue, basis.request, link, progress, columns));
    plan.linked = link.has_value();
    plan.basis = std::move(basis);
    return plan;
}

} // namespace orbat
