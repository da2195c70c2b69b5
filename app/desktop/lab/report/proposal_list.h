#pragma once

#include "app/desktop/shell/desk.h"
#include "core/lab/reports/report.h"

#include <QWidget>

class QUndoStack;
class QVBoxLayout;

namespace orbat::lab {

class ProposalTile;

/// A report's proposals, each carried out by one click and taken back by one undo.
class ProposalList : public QWidget {
    Q_OBJECT

public:
    /// `undo` takes the changes to decks. Those to cards join the cards' own history.
    ProposalList(Desk& desk, QUndoStack& undo, QWidget* parent = nullptr);

    /// `deck` is the one that was asked about. While games go on, nothing can be applied.
    void showProposals(std::vector<Proposal> proposals, const StoredDeck& deck, bool running);
    void clear() { showProposals({}, {}, false); }

private:
    /// What a proposal's button says, and what it does; nothing if it is off.
    struct Offer {
        QString text;
        std::function<void()> act{};
    };

    [[nodiscard]] Offer offerFor(std::size_t index);
    [[nodiscard]] Offer offer(std::size_t index, const DeckEdits& edits);
    [[nodiscard]] Offer offer(std::size_t index, const Deck& deck);
    [[nodiscard]] Offer offer(std::size_t index, const CardEdit& edit);
    /// Which proposals the stored deck has had, one bit each; none if it was changed in another way too.
    [[nodiscard]] std::optional<unsigned> applied() const;
    void updateButtons();

    Desk& m_desk;
    QUndoStack& m_undo;
    QVBoxLayout* m_rows;
    StoredDeck m_deck;
    bool m_running = false;
    std::vector<Proposal> m_proposals;
    std::vector<ProposalTile*> m_tiles;
};

} // namespace orbat::lab
