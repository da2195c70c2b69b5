#include "app/desktop/decks/document/deck_document.h"

#include "app/common/text.h"
#include "core/decks/deck_diff.h"
#include "core/decks/resolve.h"
#include "core/support/try.h"

namespace orbat {
namespace {

constexpr int autosaveDelayMs = 300;
constexpr int autosaveRetryMs = 10'000;
constexpr int nextDigitMs = 1200;

} // namespace

/// An undo step holds the whole deck before and after: a deck is small, and its order comes back too.
class DeckDocument::Step : public QUndoCommand {
public:
    static constexpr int notesId = 1;

    Step(DeckDocument& document, Deck after, const QString& text, int id = -1)
        : QUndoCommand(text), m_document(document), m_before(document.m_drafts[document.m_id].present),
          m_after(std::move(after)), m_id(id) {}

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    [[nodiscard]] int id() const override { return m_id; }
    bool mergeWith(const QUndoCommand* next) override {
        m_after = static_cast<const Step*>(next)->m_after;
        return true;
    }

private:
    DeckDocument& m_document;
    Deck m_before;
    Deck m_after;
    int m_id;
};

/// Tags are no part of a deck's content, so this step writes them at once.
class DeckDocument::Tagging : public QUndoCommand {
public:
    Tagging(DeckDocument& document, Tags after)
        : QUndoCommand(DeckDocument::tr("Change the tags")), m_document(document), m_before(document.tags()),
          m_after(std::move(after)) {}

    void undo() override { write(m_before); }
    void redo() override { write(m_after); }

private:
    void write(const Tags& tags) const {
        if (const Result<> written = m_document.m_session.library().decks().setTags(m_document.m_id, tags); !written)
            Q_EMIT m_document.saveFailed(written.error());
        m_document.m_session.refreshInBackground();
    }

    DeckDocument& m_document;
    Tags m_before;
    Tags m_after;
};

DeckDocument::DeckDocument(LibrarySession& session, QObject* parent) : QObject(parent), m_session(session) {
    m_autosave.setSingleShot(true);

    connect(&m_autosave, &QTimer::timeout, this, [this] {
        if (const Result<> result = save(); !result)
            Q_EMIT saveFailed(result.error());
    });
    connect(&session, &LibrarySession::decksChanged, this, [this] {
        if (m_id != 0 && m_session.findDeck(m_id) == nullptr)
            Q_EMIT lost();
        else
            takeInStoredDeck();
    });
    connect(&session, &LibrarySession::catalogueChanged, this, &DeckDocument::judge);
    connect(&session, &LibrarySession::formatsChanged, this, &DeckDocument::judge);
}

Result<> DeckDocument::open(DeckId id) {
    if (id == m_id)
        return {};
    ORBAT_CHECK(save());
    ORBAT_TRY(const StoredDeck stored, m_session.library().decks().get(id));
    const bool firstTime = !m_drafts.contains(id);
    Draft& draft = m_drafts[id];
    if (firstTime)
        draft.present = draft.stored = stored.deck;
    m_id = id;
    m_typed.reset();
    m_resolved = draft.present;
    Q_EMIT opened();
    judge();
    takeInStoredDeck();
    m_session.refreshInBackground();
    return {};
}

Result<> DeckDocument::create(const Deck& deck, const Tags& tags) {
    ORBAT_CHECK(save());
    ORBAT_TRY(const DeckId id, m_session.library().decks().add(deck));
    ORBAT_CHECK(m_session.library().decks().setTags(id, tags));
    return open(id);
}

Result<> DeckDocument::save() {
    m_autosave.stop();
    Draft& draft = m_drafts[m_id];
    if (m_id == 0 || draft.present == draft.stored)
        return {};

    m_autosave.start(autosaveRetryMs); // Stopped again below, unless this attempt fails.
    ORBAT_CHECK(m_session.library().decks().update(m_id, draft.stored, draft.present));
    m_autosave.stop();
    draft.stored = draft.present;
    takeInStoredDeck();
    m_session.refreshInBackground();
    Q_EMIT saved();
    return {};
}

Result<> DeckDocument::saveAsShown() {
    m_drafts[m_id].present = m_resolved;
    return save();
}

Result<> DeckDocument::keepVersion(const QString& label) {
    ORBAT_CHECK(saveAsShown());
    return m_session.library().decks().addVersion(m_id, label.toStdString());
}

void DeckDocument::takeInStoredDeck() {
    const Result<StoredDeck> stored = m_session.library().decks().get(m_id);
    Draft& draft = m_drafts[m_id];
    if (!stored || sameContent(stored->deck, draft.stored))
        return;
    Deck merged = mergeDecks(draft.stored, draft.present, stored->deck);
    draft.stored = stored->deck;
    draft.history.push(new Step(*this, std::move(merged), tr("Change from elsewhere")));
}

void DeckDocument::replace(Deck deck, const QString& text) {
    if (m_id != 0 && deck != m_resolved)
        undoStack()->push(new Step(*this, std::move(deck), text));
}

void DeckDocument::apply(const DeckEdits& edits, const QString& text) {
    replace(applyEdits(m_resolved, edits), text);
}

void DeckDocument::addCopies(const DeckEntry& card, int copies, PileKind pile) {
    const Message text = copies > 0 ? msg("Decks", "Add %1 × %2") : msg("Decks", "Remove %1 × %2");
    apply({{card, copies, pile}}, worded(Message(text).arg(std::abs(copies)).arg(card.name)));
    if (copies > 0)
        Q_EMIT added(card, pile);
}

void DeckDocument::typeCopies(const DeckEntry& card, PileKind pile, int digit) {
    const bool goesOn =
        m_typed && m_typed->card == cardKey(card) && m_typed->pile == pile && !m_typed->until.hasExpired();
    const int held = copiesIn(pileOf(m_resolved, pile), card);
    const int copies = std::min(goesOn ? 10 * held + digit : digit, mostCopiesInDeck);
    if (goesOn && m_typed->madeStep) // The whole number is one undo step.
        undoStack()->undo();
    const int change = copies - copiesIn(pileOf(m_resolved, pile), card);
    const TypedCount typed{cardKey(card), pile, change != 0, QDeadlineTimer(nextDigitMs)};
    addCopies(card, change, pile);
    m_typed = typed;
}

void DeckDocument::moveCopies(const DeckEntry& card, PileKind from) {
    apply(moveEdits(card, from), tr("Move %1").arg(qs(card.name)));
}

void DeckDocument::setNotes(const QString& notes) {
    Deck deck = m_drafts[m_id].present;
    deck.notes = notes.toStdString();
    if (m_id != 0 && deck.notes != m_resolved.notes)
        undoStack()->push(new Step(*this, std::move(deck), tr("Edit the notes"), Step::notesId));
}

Tags DeckDocument::tags() const {
    return m_session.library().decks().get(m_id).value_or(StoredDeck()).tags;
}

void DeckDocument::setTags(const Tags& tags) {
    if (tags == this->tags())
        return;
    undoStack()->push(new Tagging(*this, tags));
    Q_EMIT edited();
}

void DeckDocument::show(const Deck& deck) {
    m_drafts[m_id].present = deck;
    m_typed.reset();
    // Counted from the first unsaved edit, so that steady typing cannot put off the saving.
    if (!m_autosave.isActive() || m_autosave.interval() != autosaveDelayMs)
        m_autosave.start(autosaveDelayMs);
    judge();
    Q_EMIT edited();
}

void DeckDocument::judge() {
    const Deck& present = m_drafts[m_id].present;
    // While a large library is still loading, a card that seems to be missing must not be taken for a namesake.
    const bool whole = m_session.catalogueIsWhole();
    m_resolved = whole ? resolveDeck(present, catalogue()).deck : present;
    m_format = m_session.format(present.format);
    m_legality = checkDeck(m_resolved, m_format, catalogue(), whole ? Advice::Fixes : Advice::None);
    m_warnings = deckWarnings(m_resolved, m_format, catalogue());
    if (m_format.id != present.format)
        m_warnings.push_back(unknownFormatWarning(present, m_format));
    Q_EMIT changed();
}

} // namespace orbat
