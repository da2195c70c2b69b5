#include "core/support/try.h"
#include "database/importing/column_memory.h"
#include "database/importing/import_plan.h"
#include "database/importing/tabletop_import.h"

namespace orbat {
namespace {

Result<ImportOutcome> writePlan(const Library& library, const ImportPlan& plan, Progress& progress) {
    progress.start(std::ssize(plan.pictures));
    for (const auto& [key, bytes] : plan.pictures) {
        if (progress.cancelled())
            return cancelledFailure();
        ORBAT_CHECK(library.pictures().add(bytes));
        progress.advance();
    }
    ImportOutcome outcome;
    ORBAT_TRY(outcome.undoing, library.cards().apply(plan.changes, CardOrigin::Import, &progress));
    for (const PlannedDeck& planned : plan.decks) {
        ORBAT_TRY(const DeckId id, library.decks().add(planned.deck));
        if (!planned.pileKey.empty())
            ORBAT_CHECK(library.settings().set(importedPilesGroup, planned.pileKey, std::to_string(id)));
        outcome.decks.push_back(id);
    }
    ORBAT_CHECK(rememberChoices(library, plan.mapping));
    if (progress.cancelled())
        return cancelledFailure();
    return outcome;
}

} // namespace

Result<ImportOutcome> applyImport(const Library& library, const ImportPlan& plan, Progress& progress) {
    ImportOutcome outcome;
    ORBAT_CHECK(library.transaction([&]() -> Result<> {
        ORBAT_TRY(outcome, writePlan(library, plan, progress));
        return {};
    }));
    return outcome;
}

} // namespace orbat
