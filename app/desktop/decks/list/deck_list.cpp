#include "app/desktop/decks/list/deck_list.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/card_drag.h"
#include "app/desktop/decks/document/copy_keys.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/decks/list/deck_row_delegate.h"
#include "app/desktop/style/colors.h"
#include "core/search/card_index.h"

#include <QDrag>
#include <QDragEnterEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace orbat {
namespace {

constexpr int deckRowNumberRole = DeckRowDelegate::FirstFreeRole;

} // namespace

DeckList::DeckList(DeckDocument& document, Navigator& navigator, QWidget* parent)
    : QTreeWidget(parent), m_document(document), m_navigator(navigator) {
    setObjectName("deckList");
    setAccessibleName(tr("Cards in the deck"));
    setHeaderHidden(true);
    setIndentation(0);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setMouseTracking(true);
    setDragDropMode(DragDrop);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new DeckRowDelegate(document, this));

    const auto announce = [this](const QTreeWidgetItem* item) {
        if (const std::optional<Row> row = rowOf(item); row && !m_rebuilding)
            Q_EMIT cardChosen(row->card);
    };
    connect(this, &QTreeWidget::currentItemChanged, this, announce);
    connect(this, &QTreeWidget::itemPressed, this, announce);
    connect(this, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
    connect(this, &QTreeWidget::itemCollapsed, this,
            [this](const QTreeWidgetItem* item) { m_collapsed.insert(item->text(0)); });
    connect(this, &QTreeWidget::itemExpanded, this,
            [this](const QTreeWidgetItem* item) { m_collapsed.remove(item->text(0)); });
    connect(&document, &DeckDocument::changed, this, &DeckList::rebuild);
    connect(&document, &DeckDocument::added, this, [this](const DeckEntry& card, PileKind pile) {
        if (QTreeWidgetItem* item = itemOf(card, pile))
            setCurrentItem(item);
    });
    connect(&document, &DeckDocument::opened, this, [this] {
        setCurrentItem(nullptr);
        scrollToTop();
    });
}

void DeckList::setGrouping(Grouping grouping) {
    m_grouping = grouping;
    rebuild();
}

void DeckList::setFilter(std::optional<Query> filter) {
    m_filter = std::move(filter);
    rebuild();
}

void DeckList::choose(const DeckEntry& card) {
    if (QTreeWidgetItem* item = itemOf(card, PileKind::Main)) {
        setCurrentItem(item);
        scrollToItem(item);
    }
}

Pile DeckList::shown(PileKind pile) const {
    const Pile& all = pileOf(m_document.deck(), pile);
    if (!m_filter)
        return all;
    const std::vector<bool> matching = DeckSearch(m_document.deck(), m_document.catalogue()).matches(*m_filter, all);
    Pile cards;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (matching[i])
            cards.push_back(all[i]);
    }
    return cards;
}

void DeckList::rebuild() {
    const QScopedValueRollback rebuilding(m_rebuilding, true);
    const std::optional<Row> current = rowOf(currentItem());
    const int place = current ? currentItem()->data(0, deckRowNumberRole).toInt() : -1;
    const int scroll = verticalScrollBar()->value();
    clear();
    m_rows.clear();
    m_items.clear();
    for (const DeckGroup& group : groupCards(shown(PileKind::Main), m_document.catalogue(), m_grouping))
        addGroup(worded(group.title), group.cards, PileKind::Main);
    addGroup(tr("Maybe"), shown(PileKind::Maybe), PileKind::Maybe);
    markTrouble();
    restorePlace(current, place, scroll);
}

void DeckList::addGroup(const QString& title, const Pile& cards, PileKind pile) {
    auto* heading = new QTreeWidgetItem(this, {title});
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setData(0, DeckRowDelegate::CountRole, countCards(cards));
    heading->setData(0, Qt::AccessibleTextRole, title + ": " + QString::number(countCards(cards)));
    for (const DeckEntry& card : cards) {
        auto* item = new QTreeWidgetItem(heading, {qs(card.name)});
        item->setData(0, DeckRowDelegate::CountRole, card.count);
        item->setData(0, DeckRowDelegate::SetRole, qs(card.card.set));
        item->setData(0, DeckRowDelegate::IdRole, qs(card.card.id));
        item->setData(0, Qt::AccessibleTextRole, QString::number(card.count) + " × " + qs(card.name));
        item->setData(0, deckRowNumberRole, static_cast<int>(m_rows.size()));
        m_rows.push_back({card, pile});
        m_items.push_back(item);
    }
    heading->setExpanded(!m_collapsed.contains(title));
}

void DeckList::markTrouble() {
    std::map<std::string, const DeckProblem*> trouble;
    for (const DeckProblem& problem : m_document.legality().problems) {
        for (const DeckEntry& card : problem.cards)
            trouble.emplace(cardKey(card), &problem);
    }
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const auto found = trouble.find(cardKey(m_rows[i].card));
        if (found == trouble.end() || m_rows[i].pile != PileKind::Main)
            continue;
        const QString message = worded(found->second->message);
        m_items[i]->setData(0, DeckRowDelegate::ToneRole,
                            static_cast<int>(found->second->undecided ? Tone::Info : Tone::Bad));
        m_items[i]->setData(0, Qt::AccessibleDescriptionRole, message);
        m_items[i]->setToolTip(0, asRichText(message));
    }
}

/// The same card stays current, or else the one that has taken its place.
void DeckList::restorePlace(const std::optional<Row>& current, int place, int scroll) {
    if (current && !m_items.empty()) {
        QTreeWidgetItem* same = itemOf(current->card, current->pile);
        setAutoScroll(false);
        setCurrentItem(same != nullptr ? same : m_items[std::min(static_cast<std::size_t>(place), m_items.size() - 1)]);
        setAutoScroll(true);
    }
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scroll);
}

std::optional<DeckList::Row> DeckList::rowOf(const QTreeWidgetItem* item) const {
    if (item == nullptr || item->parent() == nullptr)
        return std::nullopt;
    return m_rows[item->data(0, deckRowNumberRole).toUInt()];
}

QTreeWidgetItem* DeckList::itemOf(const DeckEntry& card, PileKind pile) const {
    const std::string key = cardKey(card);
    const auto row =
        std::ranges::find_if(m_rows, [&](const Row& one) { return one.pile == pile && cardKey(one.card) == key; });
    return row != m_rows.end() ? m_items[static_cast<std::size_t>(row - m_rows.begin())] : nullptr;
}

PileKind DeckList::pileAt(QPoint point) const {
    const QTreeWidgetItem* item = itemAt(point);
    const QTreeWidgetItem* maybe = topLevelItem(topLevelItemCount() - 1);
    return item != nullptr && (item == maybe || item->parent() == maybe) ? PileKind::Maybe : PileKind::Main;
}

void DeckList::keyPressEvent(QKeyEvent* event) {
    const std::optional<Row> row = rowOf(currentItem());
    if (!row || !editByKey(m_document, row->card, row->pile, *event))
        QTreeWidget::keyPressEvent(event);
}

void DeckList::contextMenuEvent(QContextMenuEvent* event) {
    if (const std::optional<Row> row = rowOf(currentItem())) {
        QMenu menu(this);
        fillCardMenu(menu, m_document, m_navigator, row->card, row->pile);
        menu.exec(event->globalPos());
    }
}

bool DeckList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        QTreeWidgetItem* item = itemAt(mouse->pos());
        const std::optional<Row> row = rowOf(item);
        const int change = DeckRowDelegate::buttonsIn(visualItemRect(item)).changeAt(mouse->pos());
        if (row && change != 0 && mouse->button() == Qt::LeftButton) {
            setCurrentItem(item);
            m_document.addCopies(row->card, change, row->pile);
            return true;
        }
    }
    return QTreeWidget::viewportEvent(event);
}

void DeckList::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (m_rows.empty() && !m_filter) {
        QPainter painter(viewport());
        painter.setPen(Colors::of(palette()).muted);
        painter.drawText(viewport()->rect().adjusted(24, 24, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Drag cards here from the collection, or paste a deck list."));
    }
}

void DeckList::startDrag(Qt::DropActions) {
    if (const std::optional<Row> row = rowOf(currentItem())) {
        auto* drag = new QDrag(this);
        drag->setMimeData(CardDrag{row->card, row->pile}.toMimeData());
        drag->setPixmap(viewport()->grab(visualItemRect(currentItem())));
        drag->exec(Qt::CopyAction);
    }
}

void DeckList::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(CardDrag::read(event->mimeData()).has_value());
}

void DeckList::dragMoveEvent(QDragMoveEvent* event) {
    QTreeWidget::dragMoveEvent(event); // The base class scrolls when the drag nears an edge.
    event->setAccepted(CardDrag::read(event->mimeData()).has_value());
}

void DeckList::dropEvent(QDropEvent* event) {
    stopAutoScroll();
    const std::optional<CardDrag> drag = CardDrag::read(event->mimeData());
    const PileKind pile = pileAt(event->position().toPoint());
    if (!drag || drag->from == pile)
        return;
    if (drag->from)
        m_document.moveCopies(drag->card, *drag->from);
    else
        m_document.addCopies(drag->card, drag->card.count, pile);
    event->acceptProposedAction();
}

} // namespace orbat
