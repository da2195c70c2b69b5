#include "core/support/try.h"
#include "database/formats/io/text_file.h"
#include "database/importing/column_memory.h"
#include "database/importing/import_plan.h"
#include "database/importing/tabletop_import.h"

namespace orbat {
namespace {

Result<ImportOutcome> writePlan(const Library& library, const ImportPlan& plan, bool undoable, Progress& progress) {
    progress.start(std::ssize(plan.pictures));
    for (const auto& [key, bytes] : plan.pictures) {
        if (progress.cancelled())
            return cancelledFailure();
        ORBAT_CHECK(library.pictures().add(bytes));
        progress.advance();
    }
    ImportOutcome outcome;
    if (undoable) {
        ORBAT_TRY(outcome.undoing, library.cards().apply(plan.changes, CardOrigin::Import, &progress));
    } else {
        ORBAT_CHECK(library.cards().write(plan.changes, CardOrigin::Import, &progress));
    }
    for (const PlannedDeck& planned : plan.decks) {
        ORBAT_TRY(const DeckId id, library.decks().add(planned.deck));
        if (!planned.pileKey.empty())
            ORBAT_CHECK(library.settings().set(importedPilesGroup, planned.pileKey, std::to_string(id)));
        outcome.decks.push_back(id);
    }
    ORBAT_CHECK(rememberChoices(library, plan.mapping));
    return outcome;
}

/// Null if the plan still holds.
Result<std::shared_ptr<const ImportPlan>> planAgainIfStale(const Library& library, const PlanBasis& basis,
                                                           Progress& progress) {
    ORBAT_TRY(const CataloguePtr now, library.cards().load(basis.catalogue.get()));
    ORBAT_TRY(const ChangeCounts counts, library.changeCounts());
    if (counts.decks == basis.deckChanges && now->sets() == basis.catalogue->sets() &&
        now->cards() == basis.catalogue->cards())
        return nullptr;
    if (fileStamp(basis.request.path) != basis.fileStamp)
        return fail({displayName(basis.request.path)},
                    msg("Import", "Both the file and the library have changed since the file was read."),
                    msg("Import", "Read it again."));
    ORBAT_TRY(ImportPlan plan, planImport(library, *now, basis.request, progress));
    return std::make_shared<const ImportPlan>(std::move(plan));
}

std::string snapshotOfFile(const ImportPlan& plan) {
    std::vector<const Card*> cards;
    for (const Card& card : plan.fileSays ? plan.fileSays->cards : plan.changes.cards)
        cards.push_back(&card);
    if (plan.fileSays)
        return snapshotText(plan.fileSays->set, cards);
    for (const CardRef& ref : plan.unchanged)
        cards.push_back(plan.basis.catalogue->find(ref));
    return snapshotText(plan.set, cards);
}

Result<> updateLink(const Library& library, const ImportPlan& plan, Linking linking, ImportOutcome& outcome) {
    const ImportRequest& request = plan.basis.request;
    ORBAT_TRY(const std::optional<LinkedFile> link, findLink(library, request.path));
    const QString path = link ? link->path : request.path;
    if (linking == Linking::Unlink)
        return unlinkFile(library, path);
    if (linking == Linking::AsBefore && (!link || link->setId != plan.set.id))
        return {};
    ORBAT_CHECK(linkFile(library, {path, plan.set.id, plan.basis.fileStamp, request.encoding, request.pictureFolders,
                                   request.textAsAbility}));
    ORBAT_TRY(std::string former, swapSnapshot(library, path, snapshotOfFile(plan)));
    if (link)
        outcome.formerSnapshot = std::move(former);
    return {};
}

} // namespace

Result<ImportOutcome> applyImport(const Library& library, const ImportPlan& plan, Progress& progress,
                                  const ImportOptions& options) {
    ImportOutcome outcome;
    ORBAT_CHECK(library.transaction([&]() -> Result<> {
        ORBAT_TRY(const std::shared_ptr<const ImportPlan> replanned, planAgainIfStale(library, plan.basis, progress));
        const ImportPlan& current = replanned ? *replanned : plan;
        ORBAT_TRY(outcome, writePlan(library, current, options.undoable, progress));
        ORBAT_CHECK(updateLink(library, current, options.linking, outcome));
        outcome.replanned = replanned;
        if (progress.cancelled())
            return cancelledFailure();
        return {};
    }));
    return outcome;
}

} // namespace orbat
