#include "app/desktop/lab/report/proposal_list.h"

#include "app/common/text.h"
#include "app/desktop/lab/report/deck_commands.h"
#include "app/desktop/lab/report/proposal_tile.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/cards/fields/field.h"

#include <QPushButton>
#include <QUndoStack>
#include <QVBoxLayout>

namespace orbat::lab {

ProposalList::ProposalList(Desk& desk, QUndoStack& undo, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_undo(undo), m_rows(new QVBoxLayout(this)) {
    m_rows->setContentsMargins({});
    connect(&desk.session, &LibrarySession::decksChanged, this, &ProposalList::updateButtons);
    connect(&desk.session, &LibrarySession::catalogueChanged, this, &ProposalList::updateButtons);
}

void ProposalList::showProposals(std::vector<Proposal> proposals, const StoredDeck& deck, bool running) {
    m_proposals = std::move(proposals);
    m_deck = deck;
    m_running = running;
    for (; m_tiles.size() > m_proposals.size(); m_tiles.pop_back())
        delete m_tiles.back();
    for (std::size_t index = 0; index < m_proposals.size(); ++index) {
        if (index == m_tiles.size()) {
            m_rows->addWidget(m_tiles.emplace_back(new ProposalTile(m_desk)));
            connect(&m_tiles.back()->button(), &QPushButton::clicked, this, [this, index] {
                if (const Offer offered = offerFor(index); offered.act)
                    offered.act();
            });
        }
        m_tiles[index]->setProposal(m_proposals[index]);
    }
    updateButtons();
}

void ProposalList::updateButtons() {
    for (std::size_t index = 0; index < m_tiles.size(); ++index) {
        const Offer offered = offerFor(index);
        m_tiles[index]->button().setText(offered.text);
        m_tiles[index]->button().setEnabled(offered.act != nullptr);
    }
}

ProposalList::Offer ProposalList::offerFor(std::size_t index) {
    if (m_running)
        return {tr("Testing…")};
    return std::visit([&](const auto& change) { return offer(index, change); }, m_proposals[index].change);
}

std::optional<unsigned> ProposalList::applied() const {
    const StoredDeck* stored = m_desk.session.findDeck(m_deck.id);
    for (unsigned subset = 0; stored && subset < 1U << m_proposals.size(); ++subset) {
        Deck deck = m_deck.deck;
        for (std::size_t i = 0; i < m_proposals.size(); ++i)
            if ((subset >> i & 1U) != 0)
                deck = applyEdits(std::move(deck), std::get<DeckEdits>(m_proposals[i].change));
        if (sameCards(deck.main, stored->deck.main))
            return subset;
    }
    return std::nullopt;
}

ProposalList::Offer ProposalList::offer(std::size_t index, const DeckEdits& edits) {
    const std::optional<unsigned> done = applied();
    if (!done)
        return {tr("The deck has changed")};
    if ((*done >> index & 1U) != 0)
        return {tr("Applied")};
    if (index > 0 && m_proposals.front().comesFirst && (*done & 1U) == 0)
        return {tr("Apply")};
    return {tr("Apply"), [this, edits, text = worded(m_proposals[index].title)] {
                m_undo.push(new EditStoredDeck(m_desk.session, this, m_deck.id, edits, text));
            }};
}

ProposalList::Offer ProposalList::offer(std::size_t /*index*/, const Deck& deck) {
    for (const StoredDeck& stored : m_desk.session.decks())
        if (sameCards(stored.deck.main, deck.main))
            return {tr("Open"), [this, id = stored.id] { m_desk.navigator.go(request::EditDeck{id}); }};
    return {tr("Keep"), [this, deck] { m_undo.push(new AddStoredDeck(m_desk.session, this, deck)); }};
}

ProposalList::Offer ProposalList::offer(std::size_t index, const CardEdit& edit) {
    const Card* card = m_desk.session.catalogue()->find(edit.before.ref());
    if (card && sameField(*card, edit.after, edit.field))
        return {tr("Applied")};
    if (!card || card->kind != edit.before.kind || !sameField(*card, edit.before, edit.field))
        return {tr("The card has changed")};
    Card edited = *card;
    copyField(edit.after, edited, edit.field);
    return {tr("Apply"), [this, edited, text = worded(m_proposals[index].title)] {
                succeeded(m_desk.cardUndo.apply({.cards = {edited}}, text), this, tr("The card was not saved"));
            }};
}

} // namespace orbat::lab
