#include "app/desktop/decks/deck_header.h"

#include "app/common/text.h"
#include "app/desktop/decks/deck_actions.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/decks/share_menu.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace orbat {
namespace {

QPushButton* buttonForAction(QAction* action) {
    auto* button = new QPushButton(action->icon(), action->text());
    button->setObjectName(action->objectName() + "Button");
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace

DeckHeader::DeckHeader(DeckDocument& document, DeckActions& actions, QWidget& workspace)
    : QWidget(&workspace), m_document(document), m_decks(new QComboBox), m_formats(new QComboBox) {
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    large.setBold(true);
    m_decks->setFont(large);
    m_decks->setObjectName("deckChoice");
    m_decks->setAccessibleName(tr("Deck"));
    m_decks->setMaxVisibleItems(20);
    m_decks->setMaximumWidth(360);
    m_formats->setObjectName("deckFormat");
    m_formats->setAccessibleName(tr("Format"));
    m_formats->setToolTip(tr("Format"));
    for (QComboBox* box : {m_decks, m_formats}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(9);
    }

    auto* more = new QToolButton;
    more->setIcon(icon("more"));
    more->setText(tr("More for this deck"));
    more->setToolTip(more->text());
    more->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(more);
    menu->addActions(workspace.actions());
    more->setMenu(menu);
    auto* share = new QPushButton(actions.share->icon(), actions.share->title());
    share->setObjectName("shareDeckButton");
    share->setMenu(actions.share);
    QPushButton* play = buttonForAction(actions.play);
    makePrimary(play);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_decks, 10);
    row->addWidget(m_formats);
    row->addWidget(buttonForAction(actions.create));
    row->addWidget(more);
    row->addStretch(1);
    row->addWidget(share);
    row->addWidget(buttonForAction(actions.print));
    row->addWidget(buttonForAction(actions.analyse));
    row->addWidget(play);

    connect(m_decks, &QComboBox::activated, this, [this, &actions] {
        actions.open(m_decks->currentData().toLongLong());
        showDecks();
    });
    connect(m_formats, &QComboBox::activated, this, [this, &actions] {
        Deck deck = m_document.deck();
        deck.format = m_formats->currentData().toString().toStdString();
        if (deck.format.empty())
            actions.editFormats->trigger();
        else
            m_document.replace(std::move(deck), tr("Change the format"));
        showFormats();
    });
    connect(&document.session(), &LibrarySession::decksChanged, this, &DeckHeader::showDecks);
    connect(&document, &DeckDocument::changed, this, &DeckHeader::showDecks);
    connect(&document, &DeckDocument::changed, this, &DeckHeader::showFormats);
}

void DeckHeader::showDecks() {
    m_decks->clear();
    for (const StoredDeck& stored : m_document.session().decks())
        m_decks->addItem(qs(stored.id == m_document.id() ? m_document.deck().name : stored.deck.name),
                         qlonglong{stored.id});
    m_decks->setCurrentIndex(m_decks->findData(qlonglong{m_document.id()}));
}

void DeckHeader::showFormats() {
    m_formats->clear();
    for (const Format& format : m_document.session().formats())
        m_formats->addItem(qs(format.name), qs(format.id));
    m_formats->insertSeparator(m_formats->count());
    m_formats->addItem(tr("Formats…"));
    m_formats->setCurrentIndex(m_formats->findData(qs(m_document.format().id)));
}

} // namespace orbat
