#include "app/desktop/lab/report/proposal_tile.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/reports/report_text.h"

#include <QBoxLayout>
#include <QPushButton>

namespace orbat::lab {

ProposalTile::ProposalTile(Desk& desk, QWidget* parent)
    : QFrame(parent), m_desk(desk), m_arrow(makeLabel(QStringLiteral("→"), TextStyle::Title)),
      m_title(makeLabel({}, TextStyle::Heading)), m_figure(makeLabel({})), m_why(makeLabel({})),
      m_button(new QPushButton) {
    makePanel(this);
    m_title->setWordWrap(true);
    m_why->setObjectName("why");
    m_button->setObjectName("applyProposal");
    auto* row = new QHBoxLayout(this);
    for (CardFace*& face : m_faces) {
        face = new CardFace(desk.images);
        face->setFixedSize(95, 133);
        row->addWidget(face);
    }
    row->insertWidget(1, m_arrow);
    auto* words = new QVBoxLayout;
    words->addStretch();
    for (QLabel* label : {m_title, m_figure, m_why})
        words->addWidget(label);
    words->addStretch();
    row->addSpacing(8);
    row->addLayout(words, 1);
    row->addWidget(m_button);
}

void ProposalTile::setProposal(const Proposal& proposal) {
    const CataloguePtr catalogue = m_desk.session.catalogue();
    std::vector<const Card*> cards;
    if (const auto* edit = std::get_if<CardEdit>(&proposal.change))
        cards = {&edit->before, &edit->after};
    for (const CardRef& ref : proposal.cards)
        if (const Card* card = catalogue->find(ref))
            cards.push_back(card);
    for (std::size_t i = 0; i < m_faces.size(); ++i) {
        m_faces[i]->setVisible(i < cards.size());
        if (i < cards.size() && m_faces[i]->card() != *cards[i])
            m_faces[i]->setCard(*cards[i]);
    }
    m_arrow->setVisible(cards.size() == 2 && !std::holds_alternative<Deck>(proposal.change));
    m_title->setText(worded(proposal.title));
    m_figure->setVisible(numberIn(proposal.figure).has_value());
    m_figure->setText((proposal.unit == Unit::Share ? tr("Wins %1") : tr("Win rate %1"))
                          .arg(cellText(proposal.figure, proposal.unit)));
    m_why->setText(worded(proposal.why));
    m_button->setAccessibleDescription(m_title->text());
}

} // namespace orbat::lab
