#include "app/desktop/importing/import_undo.h"

#include "app/common/text.h"
#include "app/desktop/shell/desk.h"
#include "core/support/try.h"
#include "database/importing/import_preview.h"

namespace orbat {
namespace {

/// Undoing moves the decks to the bin, where later edits of them are safe.
class ImportedDecks : public QUndoCommand {
public:
    ImportedDecks(Desk& desk, std::vector<DeckId> decks)
        : m_session(desk.session), m_stack(desk.cardUndo), m_decks(std::move(decks)) {}

    void undo() override { setPresent(false); }
    void redo() override {
        if (!std::exchange(m_justWritten, false))
            setPresent(true);
    }

private:
    void setPresent(bool present) {
        const Library& library = m_session.library();
        const Result<> written = library.transaction([&]() -> Result<> {
            for (const DeckId id : m_decks) {
                if ((m_session.findDeck(id) != nullptr) != present)
                    ORBAT_CHECK(present ? library.decks().restore(id) : library.decks().remove(id));
            }
            return {};
        });
        if (!written)
            Q_EMIT m_stack.failed(written.error());
        m_session.refresh();
    }

    LibrarySession& m_session;
    CardUndoStack& m_stack;
    std::vector<DeckId> m_decks;
    bool m_justWritten = true;
};

} // namespace

void concludeImport(Desk& desk, const ImportPlan& plan, ImportOutcome outcome, const QString& undoText) {
    constexpr std::size_t mostCardsAtOnce = 5'000;
    if (!plan.changesNothing()) {
        desk.cardUndo.beginMacro(undoText);
        desk.cardUndo.record(std::move(outcome.undoing), undoText);
        desk.cardUndo.push(new ImportedDecks(desk, outcome.decks));
        desk.cardUndo.endMacro();
    }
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
