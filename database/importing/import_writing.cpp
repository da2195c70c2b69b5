#include "core/support/try.h"
#include "database/formats/io/text_file.h"
#include "database/importing/choice_memory.h"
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
    std::optional<ImportBaseline> baseline = plan.baseline;
    for (const PlannedDeck& planned : plan.decks) {
        if (planned.updates != 0) {
            ORBAT_CHECK(library.decks().update(planned.updates, planned.before, planned.deck));
            continue;
        }
        ORBAT_TRY(const DeckId id, library.decks().add(planned.deck));
        if (!planned.pileKey.empty())
            ORBAT_CHECK(library.settings().set(importedPilesGroup, planned.pileKey, std::to_string(id)));
        if (planned.inBaseline)
            baseline->decks[*planned.inBaseline].id = id;
        outcome.decks.push_back(id);
    }
    if (baseline) {
        ORBAT_TRY(baseline->mark, library.cards().markHistory(plan.set.id));
        ORBAT_TRY(outcome.formerBaseline, swapBaseline(library, plan.set.id, baselineText(*baseline)));
        ORBAT_CHECK(noteImportSource(library, plan.set.id, plan.basis.request.path));
    }
    if (plan.release)
        ORBAT_CHECK(recordRelease(library, plan));
    return outcome;
}

Result<> rememberChoicesOf(const Library& library, const ImportPlan& plan, bool allFixes) {
    FixChoices choices = plan.choices;
    for (const Finding& finding : allFixes ? plan.findings : std::vector<Finding>()) {
        if (finding.isProblem && !finding.taken.empty())
            choices.emplace(finding.key, finding.taken);
    }
    std::erase_if(choices,
                  [](const auto& choice) { return choice.second == fixes::declare; }); // That is done for good.
    ORBAT_CHECK(rememberChoices(library, choices));
    return rememberChoices(library, plan.mapping);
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

Result<> updateLink(const Library& library, const ImportPlan& plan, Linking linking) {
    const ImportRequest& request = plan.basis.request;
    ORBAT_TRY(const std::optional<LinkedFile> link, findLink(library, request.path));
    const QString path = link ? link->path : request.path;
    if (linking == Linking::Unlink)
        return unlinkFile(library, path);
    if (linking == Linking::AsBefore && (!link || link->setId != plan.set.id))
        return {};
    return linkFile(library, {path, plan.set.id, plan.basis.fileStamp, request.encoding, request.pictureFolders,
                              request.textAsAbility});
}

} // namespace

Result<> recordRelease(const Library& library, const ImportPlan& plan) {
    std::set<std::string> own;
    for (const MissingCard& card : plan.missing)
        own.insert(card.id);
    const ReleaseNote& release = *plan.release;
    ORBAT_CHECK(library.releases().remove(plan.set.id, release.version));
    return library.releases().add(plan.set.id, {release.version, release.note, release.madeAt}, own);
}

Result<ImportOutcome> applyImport(const Library& library, const ImportPlan& plan, Progress& progress,
                                  const ImportOptions& options) {
    ImportOutcome outcome;
    ORBAT_CHECK(library.transaction([&]() -> Result<> {
        ORBAT_TRY(const std::shared_ptr<const ImportPlan> replanned, planAgainIfStale(library, plan.basis, progress));
        const ImportPlan& current = replanned ? *replanned : plan;
        ORBAT_TRY(outcome, writePlan(library, current, options.undoable, progress));
        ORBAT_CHECK(updateLink(library, current, options.linking));
        ORBAT_CHECK(rememberChoicesOf(library, current, options.remembersFixes));
        outcome.replanned = replanned;
        if (progress.cancelled())
            return cancelledFailure();
        return {};
    }));
    return outcome;
}

} // namespace orbat
