#include "app/desktop/lab/report/deck_commands.h"

#include "app/common/text.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/support/try.h"

#include <algorithm>

namespace orbat::lab {

bool sameCards(const Pile& a, const Pile& b) {
    return a.size() == b.size() &&
           std::ranges::all_of(a, [&](const DeckEntry& entry) { return copiesIn(b, entry) == entry.count; });
}

/// False if, say, the builder has taken the same step back already.
bool EditStoredDeck::holdsWhatWasLeft(const Deck& deck) const {
    return std::ranges::all_of(m_edits, [&](const DeckEdit& edit) {
        return copiesIn(deck.main, edit.card) == copiesIn(m_left->main, edit.card);
    });
}

Result<> EditStoredDeck::keepVersion(const Deck& deck) const {
    const DeckRepository decks = m_session.library().decks();
    ORBAT_TRY(const std::vector<DeckVersion> versions, decks.versions(m_deck));
    if (!versions.empty() && sameCards(versions.front().deck.main, deck.main))
        return {};
    int number = 1;
    const auto label = [&] { return tr("Before advice %1").arg(number).toStdString(); };
    while (std::ranges::count(versions, label(), &DeckVersion::label) > 0)
        ++number;
    return decks.addVersion(m_deck, label());
}

void EditStoredDeck::flip(bool keeping) {
    const Library& library = m_session.library();
    const Result<> saved = library.transaction([&]() -> Result<> {
        ORBAT_TRY(const StoredDeck stored, library.decks().get(m_deck));
        if (m_left && !holdsWhatWasLeft(stored.deck))
            return fail(msg("Lab", "These cards have been changed in the deck since."));
        if (keeping)
            ORBAT_CHECK(keepVersion(stored.deck));
        m_left = applyEdits(stored.deck, m_edits);
        return library.decks().save(m_deck, *m_left);
    });
    setObsolete(!succeeded(saved, m_window, tr("The deck was not saved")));
    for (DeckEdit& edit : m_edits)
        edit.copies = -edit.copies;
    m_session.refresh();
}

AddStoredDeck::AddStoredDeck(LibrarySession& session, QWidget* window, Deck deck)
    : QUndoCommand(tr("Keep “%1”").arg(qs(deck.name))), m_session(session), m_window(window), m_deck(std::move(deck)) {}

void AddStoredDeck::redo() {
    const DeckRepository decks = m_session.library().decks();
    finish(m_id ? decks.restore(*m_id) : decks.add(m_deck).map([this](DeckId id) { m_id = id; }));
}

void AddStoredDeck::undo() {
    finish(m_session.library().decks().remove(*m_id));
}

void AddStoredDeck::finish(const Result<>& saved) {
    setObsolete(!succeeded(saved, m_window, tr("The deck was not saved")));
    m_session.refresh();
}

} // namespace orbat::lab
