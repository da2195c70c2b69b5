#include "app/desktop/importing/import_undo.h"

#include "app/common/text.h"
#include "app/desktop/shell/desk.h"
#include "core/support/try.h"
#include "database/importing/import_preview.h"

#include <algorithm>

namespace orbat {
namespace {

/// Undoing moves the decks to the bin, where later edits of them are safe.
LibrarySteps importedDecks(const std::vector<DeckId>& decks) {
    const auto making = [decks](bool present) {
        return [decks, present](const Library& library) -> Result<> {
            ORBAT_TRY(const std::vector<StoredDeck> binned, library.decks().deleted());
            for (const DeckId id : decks) {
                if ((std::ranges::find(binned, id, &StoredDeck::id) != binned.end()) == present)
                    ORBAT_CHECK(present ? library.decks().restore(id) : library.decks().remove(id));
            }
            return {};
        };
    };
    return {making(true), making(false)};
}

/// Undoing an import also takes back its changes to decks, its release, and what Orbat remembers of the file, so that
/// the next import offers the same changes again.
LibrarySteps withRestOfImport(const LibrarySteps& steps, const ImportPlan& whole, std::string formerBaseline) {
    const auto plan = std::make_shared<const ImportPlan>(
        ImportPlan{.set = {whole.set.id}, .release = whole.release, .missing = whole.missing, .decks = whole.decks});
    const auto other = std::make_shared<std::string>(std::move(formerBaseline));
    const auto making = [&](bool done) {
        return [step = done ? steps.redo : steps.undo, done, plan, other](const Library& library) -> Result<> {
            ORBAT_CHECK(step(library));
            for (const PlannedDeck& planned : plan->decks) {
                if (planned.updates != 0)
                    ORBAT_CHECK(library.decks().update(planned.updates, done ? planned.before : planned.deck,
                                                       done ? planned.deck : planned.before));
            }
            if (plan->release)
                ORBAT_CHECK(done ? recordRelease(library, *plan)
                                 : library.releases().remove(plan->set.id, plan->release->version));
            ORBAT_TRY(*other, swapBaseline(library, plan->set.id, *other));
            return {};
        };
    };
    return {making(true), making(false)};
}

} // namespace

void concludeImport(Desk& desk, const ImportPlan& plan, ImportOutcome outcome, const QString& undoText) {
    constexpr std::size_t mostCardsAtOnce = 5'000;
    LibrarySteps steps = importedDecks(outcome.decks);
    if (outcome.formerBaseline)
        steps = withRestOfImport(steps, plan, std::move(*outcome.formerBaseline));
    if (!plan.changesNothing())
        desk.cardUndo.record(std::move(outcome.undoing), undoText, std::move(steps));
    if (plan.changes.cards.size() > mostCardsAtOnce) {
        desk.session.refreshInBackground();
    } else {
        desk.session.refresh();
        if (plan.drafts > 0 && plan.findings.empty())
            desk.navigator.go(request::Transcribe{plan.set.id});
        else if (!outcome.decks.empty() && !plan.baseline)
            desk.navigator.go(request::EditDeck{outcome.decks.front()});
        else if (!plan.changesNothing())
            desk.navigator.go(request::EditSet{plan.set.id});
    }
    desk.navigator.tell(worded(countsOf(plan)));
}

} // namespace orbat
