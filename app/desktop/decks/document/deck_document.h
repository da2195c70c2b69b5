#pragma once

#include "app/desktop/shell/library_session.h"
#include "core/decks/legality.h"
#include "core/decks/warnings.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>
#include <QUndoStack>

#include <map>
#include <optional>

namespace orbat {

/// The deck that is open in the builder. Every edit is an undo step and is saved a moment later.
/// What another workspace or program does to the deck becomes an undo step too.
class DeckDocument : public QObject {
    Q_OBJECT

public:
    explicit DeckDocument(LibrarySession& session, QObject* parent = nullptr);

    /// Saves the present deck first, and stays with it if that fails.
    Result<> open(DeckId id);
    /// Adds a deck to the library and opens it.
    Result<> create(const Deck& deck, const Tags& tags = {});
    /// Writes pending edits now.
    Result<> save();
    /// The same, and also stores the links to cards that have arrived since the deck was last saved.
    Result<> saveAsShown();
    Result<> keepVersion(const QString& label);

    [[nodiscard]] DeckId id() const { return m_id; }
    [[nodiscard]] QUndoStack* undoStack() { return &m_drafts[m_id].history; }
    /// With its entries tied to the catalogue's cards.
    [[nodiscard]] const Deck& deck() const { return m_resolved; }
    [[nodiscard]] Tags tags() const;
    [[nodiscard]] const Format& format() const { return m_format; }
    [[nodiscard]] const Legality& legality() const { return m_legality; }
    [[nodiscard]] const std::vector<DeckWarning>& warnings() const { return m_warnings; }
    [[nodiscard]] LibrarySession& session() const { return m_session; }
    [[nodiscard]] const Catalogue& catalogue() const { return *m_session.catalogue(); }

    /// One undo step, named `text`.
    void replace(Deck deck, const QString& text);
    void apply(const DeckEdits& edits, const QString& text);
    void addCopies(const DeckEntry& card, int copies, PileKind pile = PileKind::Main);
    /// Sets the number of copies. Digits that follow each other quickly make one number.
    void typeCopies(const DeckEntry& card, PileKind pile, int digit);
    void moveCopies(const DeckEntry& card, PileKind from);
    /// Changes in a row make one undo step.
    void setNotes(const QString& notes);
    void setTags(const Tags& tags);

Q_SIGNALS:
    /// Another deck is open; `changed` follows.
    void opened();
    /// The deck is different, or the cards or the format that it is judged by.
    void changed();
    /// The deck itself is different, after `changed`.
    void edited();
    /// Copies of one card have been added, after `changed`.
    void added(const orbat::DeckEntry& card, orbat::PileKind pile);
    void saved();
    void saveFailed(const orbat::Problems& problems);
    /// The open deck has been deleted.
    void lost();

private:
    class Step;
    class Tagging;

    /// A deck that has been open since the program started.
    struct Draft {
        Deck present;
        Deck stored; // As last seen in the library.
        QUndoStack history;
    };

    /// A count that was just typed. A digit that follows quickly is appended to it.
    struct TypedCount {
        std::string card;
        PileKind pile;
        bool madeStep;
        QDeadlineTimer until;
    };

    void takeInStoredDeck();
    void show(const Deck& deck);
    void judge();

    LibrarySession& m_session;
    std::map<DeckId, Draft> m_drafts;
    DeckId m_id = 0;
    QTimer m_autosave;
    std::optional<TypedCount> m_typed;
    Deck m_resolved;
    Format m_format;
    Legality m_legality;
    std::vector<DeckWarning> m_warnings;
};

} // namespace orbat
