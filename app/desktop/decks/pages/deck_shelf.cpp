#include "app/desktop/decks/pages/deck_shelf.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/decks/pages/deck_tile_delegate.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"
#include "core/text/folding.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>

#include <map>

namespace orbat {

DeckShelf::DeckShelf(Desk& desk, DeckDocument& document, QAction* editTags, const QList<QAction*>& deckActions,
                     QWidget* parent)
    : QWidget(parent), m_desk(desk), m_document(document), m_tagFilter(new QComboBox),
      m_editTags(new QPushButton(editTags->icon(), editTags->text())), m_tiles(new QListWidget),
      m_delegate(new DeckTileDelegate(desk, m_tiles)),
      m_showDeleted(new QPushButton(icon("delete"), tr("Deleted decks"))),
      m_restore(new QPushButton(tr("Bring back"))) {
    m_tiles->setObjectName("deckShelf");
    m_tiles->setAccessibleName(tr("Decks"));
    m_tiles->setItemDelegate(m_delegate);
    m_tiles->setFlow(QListView::LeftToRight);
    m_tiles->setWrapping(true);
    m_tiles->setResizeMode(QListView::Adjust);
    m_tiles->setUniformItemSizes(true);
    m_tiles->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_tiles->verticalScrollBar()->setSingleStep(40);
    m_tiles->viewport()->setAttribute(Qt::WA_Hover);
    m_tiles->addActions(deckActions);
    m_tiles->installEventFilter(this);
    setFocusProxy(m_tiles);
    m_showDeleted->setObjectName("showDeletedDecks");
    m_showDeleted->setCheckable(true);
    m_restore->setObjectName("restoreDeck");
    makePrimary(m_restore);

    m_tagFilter->setObjectName("tagFilter");
    m_tagFilter->setAccessibleName(tr("Show the decks with a tag"));
    m_tagFilter->setToolTip(m_tagFilter->accessibleName());
    m_tagFilter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tagFilter->setMinimumContentsLength(22);
    m_editTags->setObjectName("tagDeckButton");
    m_editTags->setToolTip(tr("The tags of the open deck"));

    auto* top = new QHBoxLayout;
    top->addWidget(m_tagFilter);
    top->addStretch();
    top->addWidget(m_editTags);
    auto* footer = new QHBoxLayout;
    footer->addWidget(makeLabel(tr("Click a deck to open it, and double-click to build on it."), TextStyle::Muted), 1);
    footer->addWidget(m_restore);
    footer->addWidget(m_showDeleted);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(top);
    column->addWidget(m_tiles, 1);
    column->addLayout(footer);

    connect(&desk.images, &CardImages::ready, m_tiles->viewport(), qOverload<>(&QWidget::update));
    for (const auto change :
         {&LibrarySession::decksChanged, &LibrarySession::catalogueChanged, &LibrarySession::formatsChanged})
        connect(&desk.session, change, this, &DeckShelf::reload, Qt::QueuedConnection);
    connect(&document, &DeckDocument::opened, this, &DeckShelf::markOpenDeck);
    connect(m_tagFilter, &QComboBox::activated, this, &DeckShelf::reload);
    connect(m_editTags, &QPushButton::clicked, editTags, &QAction::trigger);
    connect(m_showDeleted, &QPushButton::toggled, this, &DeckShelf::reload);
    connect(m_restore, &QPushButton::clicked, this, &DeckShelf::activateCurrent);
    connect(m_tiles, &QListWidget::currentRowChanged, this, &DeckShelf::chooseCurrent);
    connect(m_tiles, &QListWidget::doubleClicked, this, &DeckShelf::activateCurrent);
}

void DeckShelf::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    reload();
}

bool DeckShelf::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        if (const int key = static_cast<QKeyEvent*>(event)->key(); key == Qt::Key_Return || key == Qt::Key_Enter) {
            activateCurrent();
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void DeckShelf::reload() {
    if (!isVisible())
        return;
    const QScopedValueRollback loading(m_loading, true);
    const std::vector<StoredDeck> deleted =
        m_desk.session.library().decks().deleted().value_or(std::vector<StoredDeck>());
    if (deleted.empty())
        m_showDeleted->setChecked(false);
    const bool bin = m_showDeleted->isChecked();
    m_showDeleted->setVisible(!deleted.empty());
    m_restore->setVisible(bin);
    m_tiles->setContextMenuPolicy(bin ? Qt::NoContextMenu : Qt::ActionsContextMenu);

    const int scroll = m_tiles->verticalScrollBar()->value();
    m_tiles->clear();
    m_editTags->setEnabled(!bin);
    std::vector<StoredDeck> decks = bin ? deleted : m_desk.session.decks();
    offerTags(decks);
    if (const std::string tag = m_tagFilter->currentData().toString().toStdString(); !tag.empty())
        std::erase_if(decks, [&](const StoredDeck& stored) { return !hasTag(stored.tags, tag); });
    m_delegate->setDecks(std::move(decks));
    for (const StoredDeck& stored : m_delegate->decks()) {
        auto* item = new QListWidgetItem(qs(stored.deck.name), m_tiles);
        QStringList facts{qs(tagsText(stored.tags)), worded(stored.record.describe()),
                          qs(stored.deck.notes).trimmed().left(400)};
        facts.removeAll(QString());
        item->setData(Qt::AccessibleDescriptionRole, facts.join('\n'));
        item->setToolTip(asRichText(item->text() + '\n' + facts.join('\n')));
    }
    m_tiles->doItemsLayout();
    m_tiles->verticalScrollBar()->setValue(scroll);
    if (bin)
        m_tiles->setCurrentRow(0);
    markOpenDeck();
}

/// The chosen tag stays chosen for as long as a deck has it.
void DeckShelf::offerTags(const std::vector<StoredDeck>& decks) {
    std::map<std::string, std::pair<std::string, int>, NaturalLess> used; // By folded tag: its spelling and its decks.
    for (const StoredDeck& stored : decks) {
        for (const std::string& tag : stored.tags)
            ++used.try_emplace(fold(tag), tag, 0).first->second.second;
    }
    const QVariant chosen = m_tagFilter->currentData();
    m_tagFilter->clear();
    m_tagFilter->addItem(icon("filter"), tr("All decks (%1)").arg(decks.size()));
    for (const auto& [key, tag] : used)
        m_tagFilter->addItem(icon("tag"), qs(tag.first + " (" + std::to_string(tag.second) + ')'), qs(key));
    m_tagFilter->setCurrentIndex(std::max(0, m_tagFilter->findData(chosen)));
}

void DeckShelf::markOpenDeck() {
    const std::vector<StoredDeck>& decks = m_delegate->decks();
    if (const auto open = std::ranges::find(decks, m_document.id(), &StoredDeck::id); open != decks.end())
        m_tiles->setCurrentRow(static_cast<int>(open - decks.begin()));
    else if (!m_showDeleted->isChecked()) // The filter hides it.
        m_tiles->setCurrentRow(-1);
}

void DeckShelf::chooseCurrent() {
    if (const int row = m_tiles->currentRow(); row >= 0 && !m_loading && !m_showDeleted->isChecked())
        Q_EMIT openWanted(m_delegate->decks()[static_cast<std::size_t>(row)].id);
}

void DeckShelf::activateCurrent() {
    const int row = m_tiles->currentRow();
    if (row < 0)
        return;
    if (!m_showDeleted->isChecked()) {
        Q_EMIT buildWanted();
        return;
    }
    Q_EMIT restoreWanted(m_delegate->decks()[static_cast<std::size_t>(row)].id);
    m_showDeleted->setChecked(false);
}

} // namespace orbat
