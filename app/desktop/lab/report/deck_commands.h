#pragma once

#include "app/desktop/shell/library_session.h"
#include "core/decks/deck_edits.h"

#include <QCoreApplication>
#include <QUndoCommand>

#include <optional>

class QWidget;

namespace orbat::lab {

/// Works on the deck as it is stored now, so whatever the builder has changed meanwhile stays. It first keeps the deck
/// as a version, which an undo leaves in place. Failures are shown over `window`.
class EditStoredDeck : public QUndoCommand {
    Q_DECLARE_TR_FUNCTIONS(EditStoredDeck)

public:
    EditStoredDeck(LibrarySession& session, QWidget* window, DeckId deck, DeckEdits edits, const QString& text)
        : QUndoCommand(text), m_session(session), m_window(window), m_deck(deck), m_edits(std::move(edits)) {}

    void redo() override { flip(true); }
    void undo() override { flip(false); }

private:
    [[nodiscard]] bool holdsWhatWasLeft(const Deck& deck) const;
    [[nodiscard]] Result<> keepVersion(const Deck& deck) const;
    void flip(bool keeping);

    LibrarySession& m_session;
    QWidget* m_window;
    DeckId m_deck;
    DeckEdits m_edits;
    std::optional<Deck> m_left;
};

/// Puts a new deck into the library; an undo puts it into the bin.
class AddStoredDeck : public QUndoCommand {
    Q_DECLARE_TR_FUNCTIONS(AddStoredDeck)

public:
    AddStoredDeck(LibrarySession& session, QWidget* window, Deck deck);

    void redo() override;
    void undo() override;

private:
    void finish(const Result<>& saved);

    LibrarySession& m_session;
    QWidget* m_window;
    Deck m_deck;
    std::optional<DeckId> m_id;
};

/// Whether two piles hold the same cards, in whatever order.
bool sameCards(const Pile& a, const Pile& b);

} // namespace orbat::lab
