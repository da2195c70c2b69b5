#include "app/desktop/decks/pages/hand_page.h"

#include "app/common/text.h"
#include "app/desktop/decks/collection/card_gallery.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/faces/card_delegate.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"
#include "core/decks/known_cards.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QRandomGenerator>
#include <QStandardItemModel>

namespace orbat {

HandPage::HandPage(CardImages& images, DeckDocument& document, QWidget* parent)
    : DeckPage(document, parent), m_doctrine(new QComboBox), m_cards(new QStandardItemModel(this)),
      m_gallery(new CardGallery(images)), m_prompt(makeLabel({})), m_return(new QPushButton(tr("Shuffle them back"))),
      m_draw(new QPushButton(tr("Draw a card"))) {
    m_gallery->setObjectName("sampleHand");
    m_gallery->setAccessibleName(tr("Sample hand"));
    m_gallery->setModel(m_cards);
    m_gallery->fitAll(static_cast<int>(SampleHand::cardsDrawn));
    m_gallery->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_doctrine->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_return->setObjectName("returnCards");
    m_draw->setObjectName("drawCard");
    makePrimary(m_return);
    auto* again = new QPushButton(icon("shuffle"), tr("Deal again"));
    auto* label = new QLabel(tr("Starting doctrine"));
    label->setBuddy(m_doctrine);

    auto* top = new QHBoxLayout;
    top->addWidget(label);
    top->addWidget(m_doctrine, 1);
    top->addWidget(again);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_prompt, 1);
    footer->addWidget(m_return);
    footer->addWidget(m_draw);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(m_gallery, 1);
    column->addLayout(footer);

    connect(again, &QPushButton::clicked, this, &HandPage::deal);
    connect(m_doctrine, &QComboBox::activated, this, &HandPage::deal);
    connect(m_gallery->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HandPage::showChoice);
    connect(m_gallery->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            Q_EMIT cardChosen(m_sample->hand()[static_cast<std::size_t>(index.row())]);
    });
    connect(m_return, &QPushButton::clicked, this, [this] {
        m_sample->returnCards(chosenPlaces());
        showHand();
        m_draw->setFocus();
    });
    connect(m_draw, &QPushButton::clicked, this, [this] {
        m_sample->draw();
        showHand();
    });
}

void HandPage::showDeck() {
    const QString chosen = m_doctrine->currentText();
    m_doctrine->clear();
    m_doctrines.clear();
    for (const KnownCard& known : knownCards(document().deck().main, document().catalogue())) {
        if (known.card->kind == Kind::Doctrine) {
            m_doctrine->addItem(qs(known.card->name));
            m_doctrines.push_back(known.card->ref());
        }
    }
    m_doctrine->setCurrentText(chosen);
    m_doctrine->setEnabled(!m_doctrines.empty());
    deal();
}

void HandPage::deal() {
    m_cards->clear();
    m_catalogue = document().session().catalogue();
    const CardRef doctrine =
        m_doctrines.empty() ? CardRef{} : m_doctrines[static_cast<std::size_t>(m_doctrine->currentIndex())];
    m_sample.emplace(document().deck(), *m_catalogue, doctrine, QRandomGenerator::global()->generate64());
    showHand();
}

void HandPage::showHand() {
    m_cards->clear();
    m_gallery->setSelectionMode(m_sample->cardsToReturn() > 0 ? QAbstractItemView::MultiSelection
                                                              : QAbstractItemView::SingleSelection);
    for (const DeckEntry& card : m_sample->hand()) {
        auto* item = new QStandardItem(qs(card.name));
        item->setData(QVariant::fromValue(m_catalogue->find(card.card)), CardDelegate::CardRole);
        m_cards->appendRow(item);
    }
    showChoice();
}

std::vector<std::size_t> HandPage::chosenPlaces() const {
    std::vector<std::size_t> places;
    for (const QModelIndex& index : m_gallery->selectionModel()->selectedIndexes())
        places.push_back(static_cast<std::size_t>(index.row()));
    return places;
}

void HandPage::showChoice() {
    const auto toReturn = static_cast<std::int64_t>(m_sample->cardsToReturn());
    for (int row = 0; row < m_cards->rowCount(); ++row)
        m_cards->item(row)->setData(toReturn > 0 && m_gallery->selectionModel()->isRowSelected(row),
                                    CardDelegate::DimmedRole);
    m_return->setVisible(toReturn > 0);
    m_return->setEnabled(std::ssize(chosenPlaces()) == toReturn);
    m_draw->setVisible(toReturn == 0);
    m_draw->setEnabled(m_sample->canDraw());
    m_prompt->setText(worded(toReturn > 0
                                 ? msgPlural("Decks", "Choose %n card(s) to return (rule 2.3).").count(toReturn)
                                 : msgPlural("Decks", "%n card(s) left in the deck.")
                                       .count(static_cast<std::int64_t>(m_sample->cardsInDeck()))));
}

} // namespace orbat
