#include "database/importing/import_plan.h"

#include "core/support/try.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/text_file.h"
#include "database/importing/card_import.h"
#include "database/importing/deck_import.h"
#include "database/importing/file_kind.h"
#include "database/importing/tabletop_import.h"

namespace orbat {
namespace {

Result<ImportPlan> planByKind(const Library& library, const Catalogue& catalogue, const ImportRequest& request,
                              const std::optional<LinkedFile>& link, Progress& progress,
                              std::vector<SheetColumn>* columns) {
    const FileKind kind = kindOfFile(request.path);
    if (kind == FileKind::TabletopSave)
        return planTabletopImport(library, catalogue, request, progress);
    if (kind == FileKind::Deck && request.setId.empty() && request.mapping.empty() && !link) {
        Result<ImportPlan> deck = planDeckImport(library, catalogue, request.path, request.encoding);
        // Names and counts that the library has never heard of are a sheet of new cards.
        if (deck || request.leniency == Leniency::None || !isSpreadsheetName(request.path))
            return deck;
    }
    // Choosing a set or columns says that a table which looks like a deck holds cards.
    const bool table =
        isSpreadsheetName(request.path) || (extensionOf(request.path) == u"txt" && !request.mapping.empty());
    if (kind == FileKind::Deck && !table)
        return fail({displayName(request.path)},
                    msg("Import", "This is a deck list, which has no set or columns to choose."),
                    msg("Import", "Import it without such a choice."));
    std::vector<SheetColumn> unasked;
    return planCardImport(library, catalogue, request, link ? &*link : nullptr, progress, columns ? *columns : unasked);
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
