#include "app/desktop/decks/collection/collection_page.h"

#include "app/common/text.h"
#include "app/desktop/decks/collection/card_gallery.h"
#include "app/desktop/decks/collection/collection_model.h"
#include "app/desktop/decks/collection/collection_table.h"
#include "app/desktop/decks/document/card_drag.h"
#include "app/desktop/decks/document/copy_keys.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/decks/search/filter_bar.h"
#include "app/desktop/search/search_box.h"
#include "app/desktop/search/search_hint.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDragEnterEvent>
#include <QHeaderView>
#include <QMenu>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

namespace orbat {

CollectionPage::CollectionPage(Desk& desk, DeckDocument& document, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_document(document), m_cards(new CollectionModel(document, this)),
      m_search(new SearchBox), m_filters(new FilterBar(*m_search)), m_count(makeLabel({}, TextStyle::Muted)),
      m_asTable(new QToolButton), m_views(new QStackedWidget), m_gallery(new CardGallery(desk.images)),
      m_table(new CollectionTable(*m_cards)) {
    setAcceptDrops(true);
    m_search->setObjectName("collectionSearch");
    m_count->setWordWrap(false);
    m_gallery->setObjectName("collectionGallery");
    m_table->setObjectName("collectionTable");
    m_gallery->setModel(m_cards);
    m_gallery->offerCopyButtons();
    setUpView(m_gallery);
    setUpView(m_table);

    QLabel* help =
        makeLabel(tr("Down goes to the cards. Enter adds one, − removes it, M is for maybe."), TextStyle::Muted);
    help->setWordWrap(false);
    help->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* footer = new QHBoxLayout;
    footer->addWidget(help, 1);
    footer->addWidget(m_count);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(makeSearchRow());
    column->addWidget(m_filters);
    column->addWidget(m_views, 1);
    column->addLayout(footer);
    new SearchHint(*m_search, this);

    connect(m_search, &SearchBox::queryChanged, this, &CollectionPage::search);
    connect(m_search, &SearchBox::resultsWanted, this, [this] { view()->setFocus(); });
    connect(m_gallery, &CardGallery::copiesAsked, this, &CollectionPage::addCopies);
    connect(m_cards, &CollectionModel::refreshed, this, &CollectionPage::keepPlace);
    connect(&desk.session, &LibrarySession::catalogueChanged, this, &CollectionPage::takeCatalogue);
    connect(m_cards, &CollectionModel::copiesChanged, this, [this] { view()->viewport()->update(); });
    setFocusProxy(m_search);
    restoreLayout();
}

QLayout* CollectionPage::makeSearchRow() {
    m_asTable->setObjectName("collectionAsTable");
    m_asTable->setCheckable(true);
    m_asTable->setIcon(icon("table"));
    m_asTable->setText(tr("Show as a table"));
    m_asTable->setToolTip(m_asTable->text());
    connect(m_asTable, &QToolButton::toggled, this, &CollectionPage::showTable);

    auto* options = new QToolButton;
    options->setIcon(icon("settings"));
    options->setText(tr("Order, columns and size"));
    options->setToolTip(options->text());
    options->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(options);
    options->setMenu(menu);
    QMenu* sorting = menu->addMenu(tr("Sort by"));
    QMenu* columns = menu->addMenu(tr("Columns"));
    connect(menu, &QMenu::aboutToShow, this, [this, sorting, columns] {
        sorting->clear();
        columns->clear();
        m_table->fillSortMenu(*sorting);
        m_table->fillColumnMenu(*columns);
        columns->setEnabled(m_asTable->isChecked());
    });
    addAction(menu->addAction(tr("Larger cards"), QKeySequence::ZoomIn, this, [this] { m_gallery->zoom(true); }));
    addAction(menu->addAction(tr("Smaller cards"), QKeySequence::ZoomOut, this, [this] { m_gallery->zoom(false); }));

    auto* row = new QHBoxLayout;
    row->addWidget(m_search, 1);
    row->addWidget(m_asTable);
    row->addWidget(options);
    return row;
}

void CollectionPage::setUpView(QAbstractItemView* view) {
    m_views->addWidget(view);
    view->setAccessibleName(tr("Collection"));
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setDragDropMode(QAbstractItemView::DragOnly);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    view->installEventFilter(this);
    connect(view, &QWidget::customContextMenuRequested, this, &CollectionPage::showMenu);
    connect(view, &QAbstractItemView::doubleClicked, this, [this](const QModelIndex& index) { addCopies(index, 1); });
    const auto choose = [this](const QModelIndex& index) {
        if (const Card* card = m_cards->cardAt(index); card != nullptr && isVisible()) {
            m_chosen = card->ref();
            m_chosenRow = index.row();
            Q_EMIT cardChosen(entryFor(*card));
        }
    };
    connect(view, &QAbstractItemView::pressed, this, choose);
    connect(view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, choose);
}

QAbstractItemView* CollectionPage::view() const {
    return static_cast<QAbstractItemView*>(m_views->currentWidget());
}

void CollectionPage::focusSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void CollectionPage::restoreLayout() {
    const QSettings& settings = m_desk.settings;
    m_gallery->setLeastCardWidth(settings.value("decks/cardWidth", m_gallery->leastCardWidth()).toInt());
    if (QHeaderView* header = m_table->horizontalHeader();
        header->restoreState(settings.value("decks/columns").toByteArray()))
        m_cards->sort(header->sortIndicatorSection(), header->sortIndicatorOrder());
    m_asTable->setChecked(settings.value("decks/asTable").toBool());
}

void CollectionPage::saveLayout() const {
    m_desk.settings.setValue("decks/cardWidth", m_gallery->leastCardWidth());
    m_desk.settings.setValue("decks/columns", m_table->horizontalHeader()->saveState());
    m_desk.settings.setValue("decks/asTable", m_asTable->isChecked());
}

void CollectionPage::showTable(bool table) {
    m_views->setCurrentWidget(table ? static_cast<QWidget*>(m_table) : m_gallery);
    m_cards->setFittingFirst(!table);
    keepPlace();
}

void CollectionPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    takeCatalogue();
}

/// Not while hidden: the card editor changes the catalogue with every edit.
void CollectionPage::takeCatalogue() {
    if (!isVisible())
        return;
    m_cards->takeCatalogue();
    m_filters->setCatalogue(m_desk.session.catalogue());
    m_search->setCatalogue(m_desk.session.catalogue());
}

void CollectionPage::search() {
    m_cards->setQuery(m_search->query());
    if (!view()->currentIndex().isValid()) {
        view()->scrollToTop();
        view()->setCurrentIndex(m_cards->index(0, 0));
    }
    showStatus();
}

void CollectionPage::showStatus() {
    const int found = m_cards->rowCount();
    m_gallery->setEmptyText(found == 0 ? tr("No card matches. Esc clears the search.") : QString());
    m_count->setText(worded(msgPlural("Decks", "%1 of %n card(s)").count(m_cards->catalogueSize()).arg(found)));
}

void CollectionPage::keepPlace() {
    showStatus();
    if (m_chosen.empty() || !isVisible())
        return;
    const QModelIndex same = m_cards->indexOf(m_chosen);
    view()->setCurrentIndex(same.isValid() ? same : m_cards->index(std::min(m_chosenRow, m_cards->rowCount() - 1), 0));
}

void CollectionPage::addCopies(const QModelIndex& index, int copies) {
    if (const Card* card = m_cards->cardAt(index))
        m_document.addCopies(entryFor(*card), copies);
}

void CollectionPage::showMenu(QPoint point) {
    if (const Card* card = m_cards->cardAt(view()->currentIndex())) {
        QMenu menu(this);
        fillCardMenu(menu, m_document, m_desk.navigator, entryFor(*card), PileKind::Main);
        menu.exec(view()->viewport()->mapToGlobal(point));
    }
}

bool CollectionPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Escape || key.key() == Qt::Key_Slash) {
        focusSearch();
        return true;
    }
    const Card* card = m_cards->cardAt(view()->currentIndex());
    if (card != nullptr && editByKey(m_document, entryFor(*card), PileKind::Main, key))
        return true;
    // Both together are how Windows reports AltGr, which types letters such as "ł".
    const bool isShortcut = key.modifiers().testFlag(Qt::ControlModifier) != key.modifiers().testFlag(Qt::AltModifier);
    if (key.text().isEmpty() || !key.text().front().isLetter() || isShortcut)
        return false;
    focusSearch(); // Any other letter begins the next search.
    return QCoreApplication::sendEvent(m_search, event);
}

/// Cards dragged here from the deck leave it.
void CollectionPage::dragEnterEvent(QDragEnterEvent* event) {
    if (const std::optional<CardDrag> drag = CardDrag::read(event->mimeData()); drag && drag->from)
        event->acceptProposedAction();
}

void CollectionPage::dropEvent(QDropEvent* event) {
    if (const std::optional<CardDrag> drag = CardDrag::read(event->mimeData()); drag && drag->from) {
        m_document.addCopies(drag->card, -drag->card.count, *drag->from);
        event->acceptProposedAction();
    }
}

} // namespace orbat
