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

} // namespace

void concludeImport(Desk& desk, const ImportPlan& plan, ImportOutcome outcome, const QString& undoText) {
    constexpr std::size_t mostCardsAtOnce = 5'000;
    if (!plan.changesNothing())
        desk.cardUndo.record(std::move(outcome.undoing), undoText, importedDecks(outcome.decks));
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
