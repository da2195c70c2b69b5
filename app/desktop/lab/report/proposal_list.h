#pragma once

#include "app/desktop/shell/desk.h"
#include "core/lab/advice/advisor.h"

#include <QWidget>

class QPushButton;
class QUndoStack;
class QVBoxLayout;

namespace orbat::lab {

/// The advisor's proposals with their cards, each applied to the deck by one click and undone by Undo.
class ProposalList : public QWidget {
    Q_OBJECT

public:
    ProposalList(Desk& desk, QUndoStack& undo, QWidget* parent = nullptr);

    void showCounsel(DeckId deck, const Counsel& counsel);
    void clear();

private:
    struct Proposal {
        QString text;
        DeckEdits edits;
        QWidget* frame;
        QPushButton* button;
    };

    void addProposal(const QString& text, const QString& details, DeckEdits edits, const Swap& cards);
    /// Which proposals the stored deck has had, one bit each; none if it was changed in another way too.
    [[nodiscard]] std::optional<unsigned> applied() const;
    void updateButtons();
    void apply(std::size_t proposal);

    Desk& m_desk;
    QUndoStack& m_undo;
    QVBoxLayout* m_rows;
    DeckId m_deckId = 0;
    Deck m_deck;
    bool m_completesFirst = false;
    std::vector<Proposal> m_proposals;
};

} // namespace orbat::lab
