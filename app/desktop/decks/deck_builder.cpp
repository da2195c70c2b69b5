#include "app/desktop/decks/deck_builder.h"

#include "app/common/text.h"
#include "app/desktop/decks/collection/collection_page.h"
#include "app/desktop/decks/deck_actions.h"
#include "app/desktop/decks/deck_header.h"
#include "app/desktop/decks/document/card_drag.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/decks/list/deck_pane.h"
#include "app/desktop/decks/pages/charts_page.h"
#include "app/desktop/decks/pages/deck_shelf.h"
#include "app/desktop/decks/pages/hand_page.h"
#include "app/desktop/decks/pages/notes_page.h"
#include "app/desktop/decks/pages/stacks_page.h"
#include "app/desktop/decks/pages/versions_page.h"
#include "app/desktop/decks/preview/card_preview.h"
#include "app/desktop/decks/share_menu.h"
#include "app/desktop/decks/workspace.h"
#include "app/desktop/shell/open_deck.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"
#include "core/decks/overview/deck_groups.h"

#include <QAction>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace orbat {
namespace {

/// Puts the deletion of a deck, which has already happened, on an undo stack.
class Deletion : public QUndoCommand {
public:
    Deletion(const QString& text, std::function<void()> bringBack)
        : QUndoCommand(text), m_bringBack(std::move(bringBack)) {}

    void undo() override { m_bringBack(); }

private:
    std::function<void()> m_bringBack;
};

} // namespace

Workspace* makeDecksWorkspace(Desk& desk) {
    return new DeckBuilder(desk);
}

DeckBuilder::DeckBuilder(Desk& desk)
    : m_desk(desk), m_document(new DeckDocument(desk.session, this)),
      m_actions(new DeckActions(desk, *m_document, *this)), m_banner(new Banner), m_columns(new QSplitter),
      m_preview(new CardPreview(desk)), m_pages(new QTabWidget), m_collection(new CollectionPage(desk, *m_document)),
      m_deck(new DeckPane(desk, *m_document)), m_deletion(new QUndoStack(this)) {
    setAcceptDrops(true);
    m_banner->setObjectName("builderBanner");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 4);
    column->addWidget(new DeckHeader(*m_document, *m_actions, *this));
    column->addWidget(m_banner);
    column->addWidget(m_columns, 1);
    m_columns->setHandleWidth(10);
    m_columns->addWidget(m_preview);
    m_columns->addWidget(m_pages);
    m_columns->addWidget(m_deck);
    m_columns->setCollapsible(1, false);
    m_columns->setCollapsible(2, false);
    addPages();
    watchDocument();
    restoreLayout();
}

DeckBuilder::~DeckBuilder() {
    delete m_columns; // They use the deck document, so they must go first.
}

void DeckBuilder::addPages() {
    auto* shelf = new DeckShelf(m_desk, *m_document, m_actions->tag,
                                {m_actions->play, m_actions->duplicate, m_actions->rename, m_actions->tag,
                                 m_actions->share->menuAction(), m_actions->remove});
    auto* stacks = new StacksPage(m_desk, *m_document);
    auto* charts = new ChartsPage(*m_document);
    auto* hand = new HandPage(m_desk.images, *m_document);
    auto* versions = new VersionsPage(*m_document);
    m_pages->setObjectName("builderPages");
    m_pages->setDocumentMode(true);
    m_pages->addTab(shelf, tr("Decks"));
    m_pages->addTab(m_collection, tr("Collection"));
    m_pages->addTab(stacks, tr("Stacks"));
    m_pages->addTab(charts, tr("Charts"));
    m_pages->addTab(hand, tr("Sample hand"));
    m_pages->addTab(versions, tr("Versions"));
    m_pages->addTab(new NotesPage(*m_document), tr("Notes"));
    addViewActions(versions);

    connect(shelf, &DeckShelf::openWanted, m_actions, &DeckActions::open);
    connect(shelf, &DeckShelf::restoreWanted, m_actions, &DeckActions::restore);
    connect(shelf, &DeckShelf::buildWanted, this, &DeckBuilder::search);
    connect(m_actions, &DeckActions::created, this, &DeckBuilder::search);
    connect(charts, &ChartsPage::filterWanted, m_deck, &DeckPane::filter);
    connect(m_deck, &DeckPane::filterCleared, charts, &ChartsPage::unmark);
    connect(m_deck, &DeckPane::cardChosen, m_preview, &CardPreview::setCard);
    connect(m_collection, &CollectionPage::cardChosen, m_preview, &CardPreview::setCard);
    connect(m_deck, &DeckPane::codeEntered, m_actions, &DeckActions::takeText);
    connect(stacks, &StacksPage::cardChosen, m_preview, &CardPreview::setCard);
    connect(hand, &HandPage::cardChosen, m_preview, &CardPreview::setCard);
    connect(versions, &VersionsPage::cardChosen, m_preview, &CardPreview::setCard);
}

void DeckBuilder::addViewActions(QWidget* versions) {
    addAction(icon("search"), tr("Find cards"), QKeySequence::Find, this, &DeckBuilder::search);
    addAction(icon("add"), tr("Add cards by name"), Qt::CTRL | Qt::Key_I, m_deck, &DeckPane::focusQuickEntry);
    addAction(icon("deck"), tr("Go to the deck list"), Qt::CTRL | Qt::Key_L, m_deck, &DeckPane::focusList);
    addAction(icon("save"), tr("Keep a version…"), QKeySequence::Save, this, [this, versions] {
        m_pages->setCurrentWidget(versions);
        versions->setFocus();
    });
}

void DeckBuilder::watchDocument() {
    connect(m_document, &DeckDocument::opened, this, [this] {
        m_desk.settings.setValue(openDeckSetting, qlonglong{m_document->id()});
        m_banner->clear();
        previewDeck();
        m_justDeleted = false;
        Q_EMIT undoStackChanged();
    });
    connect(m_document, &DeckDocument::edited, this, [this] {
        if (std::exchange(m_justDeleted, false))
            Q_EMIT undoStackChanged();
    });
    connect(m_document, &DeckDocument::lost, m_actions, &DeckActions::openAny);
    connect(m_actions, &DeckActions::removed, this, [this](DeckId id, const QString& name) {
        m_banner->showMessage(Tone::Info, tr("“%1” was deleted.").arg(name));
        m_banner->addButton(tr("Bring back"), [this, id] { m_actions->restore(id); });
        m_banner->addButton(tr("Close"), [this] { m_banner->clear(); });
        m_deletion->clear();
        m_deletion->push(new Deletion(m_actions->remove->text(), [this, id] { m_actions->restore(id); }));
        m_justDeleted = true;
        Q_EMIT undoStackChanged();
    });
    connect(m_document, &DeckDocument::saveFailed, this, [this](const Problems& problems) {
        m_saveFailed = true;
        m_banner->showMessage(Tone::Bad, tr("The deck is not saved yet. %1").arg(worded(problems)));
        m_banner->addButton(m_actions->share->saveList->text(), [this] { m_actions->share->saveList->trigger(); });
    });
    connect(m_document, &DeckDocument::saved, this, [this] {
        if (std::exchange(m_saveFailed, false))
            m_banner->clear();
    });
}

void DeckBuilder::restoreLayout() {
    const QSettings& settings = m_desk.settings;
    m_columns->setSizes({250, 600, 310});
    m_columns->restoreState(settings.value("decks/columnsSplit").toByteArray());
    m_pages->setCurrentIndex(settings.value("decks/page").toInt());
    if (const StoredDeck* last = m_desk.session.findDeck(settings.value(openDeckSetting).toLongLong()))
        m_actions->open(last->id);
    else
        m_actions->openAny();
}

void DeckBuilder::showEvent(QShowEvent* event) {
    Workspace::showEvent(event);
    if (!event->spontaneous())
        m_pages->currentWidget()->setFocus();
}

void DeckBuilder::search() {
    m_pages->setCurrentWidget(m_collection);
    m_collection->focusSearch();
}

void DeckBuilder::previewDeck() {
    if (const std::vector<const Card*> cards = signatureCards(m_document->deck(), m_document->catalogue(), 2);
        !cards.empty())
        m_preview->setCard(entryFor(*cards.back()));
}

void DeckBuilder::handle(const Request& request) {
    if (const auto* edit = std::get_if<request::EditDeck>(&request))
        m_actions->open(edit->id);
}

QUndoStack* DeckBuilder::undoStack() const {
    return m_justDeleted ? m_deletion : m_document->undoStack();
}

Result<> DeckBuilder::saveWork() {
    m_desk.settings.setValue("decks/columnsSplit", m_columns->saveState());
    m_desk.settings.setValue("decks/page", m_pages->currentIndex());
    m_collection->saveLayout();
    m_deck->saveLayout();
    return m_document->save();
}

/// Files are left to the window, which takes them on every page.
void DeckBuilder::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& data = *event->mimeData();
    if (data.hasText() && !data.hasUrls() && !data.hasFormat(CardDrag::mimeType))
        event->acceptProposedAction();
}

void DeckBuilder::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_actions->takeText(event->mimeData()->text());
}

} // namespace orbat
