#include "app/desktop/lab/report/proposal_list.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/reports/report_text.h"
#include "core/support/try.h"

#include <QFrame>
#include <QPushButton>
#include <QUndoStack>
#include <QVBoxLayout>

namespace orbat::lab {
namespace {

constexpr QSize proposalFace(104, 146);

bool sameCards(const Pile& a, const Pile& b) {
    return a.size() == b.size() &&
           std::all_of(a.begin(), a.end(), [&](const DeckEntry& entry) { return copiesIn(b, entry) == entry.count; });
}

/// Works on the deck as it is stored now, so whatever the builder has changed meanwhile stays.
class EditStoredDeck : public QUndoCommand {
public:
    EditStoredDeck(LibrarySession& session, QWidget* window, DeckId deck, DeckEdits edits, const QString& text)
        : QUndoCommand(text), m_session(session), m_window(window), m_deck(deck), m_edits(std::move(edits)) {}

    void redo() override { flip(); }
    void undo() override { flip(); }

private:
    /// False if, say, the builder has taken the same step back already.
    [[nodiscard]] bool holdsWhatWasLeft(const Deck& deck) const {
        return std::all_of(m_edits.begin(), m_edits.end(), [&](const DeckEdit& edit) {
            return copiesIn(deck.main, edit.card) == copiesIn(m_left->main, edit.card);
        });
    }

    void flip() {
        const Library& library = m_session.library();
        const Result<> saved = library.transaction([&]() -> Result<> {
            ORBAT_TRY(const StoredDeck stored, library.decks().get(m_deck));
            if (m_left && !holdsWhatWasLeft(stored.deck))
                return fail(msg("Lab", "These cards have been changed in the deck since."));
            m_left = applyEdits(stored.deck, m_edits);
            return library.decks().save(m_deck, *m_left);
        });
        setObsolete(!succeeded(saved, m_window, ProposalList::tr("The deck was not saved")));
        for (DeckEdit& edit : m_edits)
            edit.copies = -edit.copies;
        m_session.refresh();
    }

    LibrarySession& m_session;
    QWidget* m_window;
    DeckId m_deck;
    DeckEdits m_edits;
    std::optional<Deck> m_left;
};

} // namespace

ProposalList::ProposalList(Desk& desk, QUndoStack& undo, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_undo(undo), m_rows(new QVBoxLayout(this)) {
    m_rows->setContentsMargins({});
    connect(&desk.session, &LibrarySession::decksChanged, this, &ProposalList::updateButtons);
}

void ProposalList::clear() {
    for (const Proposal& proposal : m_proposals)
        delete proposal.frame;
    m_proposals.clear();
}

void ProposalList::showCounsel(DeckId deck, const Counsel& counsel) {
    clear();
    m_deckId = deck;
    m_deck = counsel.deck;
    m_completesFirst = !counsel.completion.empty();
    if (m_completesFirst)
        addProposal(tr("Complete the deck with %n card(s)", nullptr, countCards(counsel.completion)), {},
                    counsel.completionEdits(), {});
    for (const Swap& swap : counsel.swaps)
        addProposal(worded(swap.describe()), cellText(swap.gain, Unit::Gain), swap.edits(), swap);
    updateButtons();
}

void ProposalList::addProposal(const QString& text, const QString& details, DeckEdits edits, const Swap& cards) {
    auto* frame = new QFrame;
    makePanel(frame);
    auto* row = new QHBoxLayout(frame);
    const auto addFace = [&](const std::optional<DeckEntry>& entry) {
        if (const Card* card = entry ? m_desk.session.catalogue()->find(entry->card) : nullptr) {
            auto* face = new CardFace(m_desk.images);
            face->setCard(*card);
            face->setFixedSize(proposalFace);
            row->addWidget(face);
        }
    };
    addFace(cards.out);
    if (cards.out && cards.in)
        row->addWidget(makeLabel(QStringLiteral("→"), TextStyle::Title));
    addFace(cards.in);

    auto* words = new QVBoxLayout;
    words->addStretch();
    words->addWidget(makeLabel(text));
    if (!details.isEmpty())
        words->addWidget(makeLabel(details, TextStyle::Heading));
    words->addStretch();
    row->addSpacing(8);
    row->addLayout(words, 1);

    auto* button = new QPushButton;
    button->setObjectName("applyProposal");
    button->setAccessibleDescription(text);
    connect(button, &QPushButton::clicked, this, [this, index = m_proposals.size()] { apply(index); });
    row->addWidget(button);
    m_rows->addWidget(frame);
    m_proposals.push_back({text, std::move(edits), frame, button});
}

std::optional<unsigned> ProposalList::applied() const {
    const StoredDeck* stored = m_desk.session.findDeck(m_deckId);
    for (unsigned subset = 0; stored && subset < 1U << m_proposals.size(); ++subset) {
        Deck deck = m_deck;
        for (std::size_t i = 0; i < m_proposals.size(); ++i)
            if ((subset >> i & 1U) != 0)
                deck = applyEdits(std::move(deck), m_proposals[i].edits);
        if (sameCards(deck.main, stored->deck.main))
            return subset;
    }
    return std::nullopt;
}

void ProposalList::updateButtons() {
    const std::optional<unsigned> done = applied();
    for (std::size_t i = 0; i < m_proposals.size(); ++i) {
        const bool isDone = done && (*done >> i & 1U) != 0;
        const bool waits = m_completesFirst && i > 0 && done && (*done & 1U) == 0;
        m_proposals[i].button->setText(!done ? tr("The deck has changed") : isDone ? tr("Applied") : tr("Apply"));
        m_proposals[i].button->setEnabled(done && !isDone && !waits);
    }
}

void ProposalList::apply(std::size_t proposal) {
    m_undo.push(
        new EditStoredDeck(m_desk.session, this, m_deckId, m_proposals[proposal].edits, m_proposals[proposal].text));
}

} // namespace orbat::lab
