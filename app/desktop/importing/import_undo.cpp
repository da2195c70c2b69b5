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

/// Undoing a reload also takes back what Orbat remembers of the file, so the next reload offers its changes again.
LibrarySteps withSnapshotSwapped(const LibrarySteps& steps, const QString& path, std::string formerSnapshot) {
    const auto other = std::make_shared<std::string>(std::move(formerSnapshot));
    const auto swapping = [&](const auto& step) {
        return [step, path, other](const Library& library) -> Result<> {
            ORBAT_CHECK(step(library));
            ORBAT_TRY(*other, swapSnapshot(library, path, *other));
            return {};
        };
    };
    const auto& [forward, back] = steps;
    return {swapping(forward), swapping(back)};
}

} // namespace

void concludeImport(Desk& desk, const ImportPlan& plan, ImportOutcome outcome, const QString& undoText) {
    constexpr std::size_t mostCardsAtOnce = 5'000;
    LibrarySteps steps = importedDecks(outcome.decks);
    if (outcome.formerSnapshot)
        steps = withSnapshotSwapped(steps, plan.basis.request.path, std::move(*outcome.formerSnapshot));
    if (!plan.changesNothing())
        desk.cardUndo.record(std::move(outcome.undoing), undoText, std::move(steps));
    if (plan.changes.cards.size() > mostCardsAtOnce) {
        desk.session.refreshInBackground();
    } else {
        desk.session.refresh();
        if (plan.drafts > 0)
            desk.navigator.go(request::Transcribe{plan.set.id});
        else if (!outcome.decks.empty())
            desk.navigator.go(request::EditDeck{outcome.decks.front()});
        else if (!plan.changesNothing())
            desk.navigator.go(request::EditSet{plan.set.id});
    }
    desk.navigator.tell(worded(countsOf(plan)));
}

} // namespace orbat
