#include "app/desktop/cards/grid/grid_page.h"

#include "app/desktop/cards/grid/frozen_table.h"
#include "app/desktop/cards/grid/replace_bar.h"
#include "app/desktop/cards/model/set_cards_model.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"

#include <QAction>
#include <QHeaderView>
#include <QTableView>
#include <QToolBar>
#include <QVBoxLayout>

#include <algorithm>
#include <set>

namespace orbat {

GridPage::GridPage(Desk& desk, SetCardsModel& model, CardCommands& commands, QWidget* parent)
    : CardsView(parent), m_desk(desk), m_model(model), m_commands(commands), m_table(new FrozenTable(model, this)),
      m_banner(new Banner(this)), m_replace(new ReplaceBar(this)) {
    auto* bar = new QToolBar(this);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize({16, 16});
    buildTable();
    buildActions(bar);
    m_banner->setObjectName("gridProblems");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{bar, m_replace, m_table, m_banner})
        column->addWidget(part, part == m_table ? 1 : 0);
    setFocusProxy(m_table);

    // Queued, as the edit may reset the model, which must not happen while its editor is being closed.
    connect(&model, &SetCardsModel::typed, this, [this](const QModelIndex& index, const QString& text) {
        QMetaObject::invokeMethod(
            this, [this, cell = QPersistentModelIndex(index), cells = selection(), text] { type(cell, cells, text); },
            Qt::QueuedConnection);
    });
    connect(&model, &QAbstractItemModel::modelReset, this, [this] {
        m_banner->clear();
        if (isVisible())
            fitColumns();
        selectCard(m_current);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (!current.isValid())
            return;
        m_current = m_model.card(current.row()).ref();
        m_currentColumn = current.column();
    });
    connect(m_replace, &ReplaceBar::findWanted, this, &GridPage::findNext);
    connect(m_replace, &ReplaceBar::replaceWanted, this, [this] {
        replaceIn({m_table->currentIndex(), m_table->currentIndex()});
        findNext();
    });
    connect(m_replace, &ReplaceBar::replaceAllWanted, this, [this] { replaceIn(searched()); });
    connect(m_replace, &ReplaceBar::closed, m_table, qOverload<>(&QWidget::setFocus));
}

void GridPage::buildTable() {
    m_table->setObjectName("cardGrid");
    m_table->setAccessibleName(tr("Spreadsheet"));
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    QHeaderView* header = m_table->horizontalHeader();
    header->setResizeContentsPrecision(100);
    header->setSortIndicator(0, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    connect(header, &QHeaderView::sortIndicatorChanged, &m_model, &SetCardsModel::sort);
}

void GridPage::buildActions(QToolBar* bar) {
    const auto add = [&](const char* name, const QString& iconName, const QString& text, const QKeySequence& keys,
                         auto triggered) {
        auto* action = new QAction(icon(iconName), text, this);
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, triggered);
        m_table->addAction(action);
        return action;
    };
    add("copyCells", "copy", tr("Copy"), QKeySequence::Copy, &GridPage::copy);
    bar->addAction(add("pasteCells", "paste", tr("Paste"), QKeySequence::Paste, &GridPage::paste));
    add("clearCells", "close", tr("Clear"), QKeySequence::Delete,
        [this] { rewrite(selection(), [](const QModelIndex&) { return QString(); }); });
    bar->addAction(add("fillDown", "down", tr("Fill down"), Qt::CTRL | Qt::Key_D, &GridPage::fillDown));
    bar->addAction(add("addToNumbers", "add", tr("Add to numbers…"), {}, &GridPage::addToNumbers));
    bar->addAction(
        add("replaceCells", "search", tr("Find and replace"), Qt::CTRL | Qt::Key_H, [this] { m_replace->open(); }));
    bar->addAction(add("addColumn", "table", tr("Add field…"), {}, &GridPage::addColumn));
    add("renameColumn", "edit", tr("Rename field…"), {}, &GridPage::renameColumn);
    add("selectColumn", "table", tr("Select column"), Qt::CTRL | Qt::Key_Space,
        [this] { m_table->selectColumn(m_currentColumn); });
    add("sortColumn", "filter", tr("Sort by column"), {},
        [this] { m_table->horizontalHeader()->setSortIndicator(m_currentColumn, Qt::AscendingOrder); });
}

void GridPage::showEvent(QShowEvent*) {
    fitColumns();
}

/// Once for each set, so that the widths that the user drags stay.
void GridPage::fitColumns() {
    const std::string shape =
        m_model.set() + '\n' + std::to_string(m_model.columnCount()) + (m_model.rowCount() > 0 ? "+" : "");
    if (std::exchange(m_fittedFor, shape) == shape)
        return;
    m_table->resizeColumnsToContents();
    for (int column = 0; column < m_model.columnCount(); ++column)
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), 20 * fontMetrics().height()));
}

QItemSelection GridPage::selection() const {
    return m_table->selectionModel()->selection();
}

QItemSelection GridPage::searched() const {
    return m_replace->inSelectionOnly()
               ? selection()
               : QItemSelection(m_model.index(0, 0), m_model.index(m_model.rowCount() - 1, m_model.columnCount() - 1));
}

std::vector<CardRef> GridPage::selectedCards() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(row);
    }
    std::vector<CardRef> cards;
    cards.reserve(rows.size());
    for (const int row : rows)
        cards.push_back(m_model.card(row).ref());
    return cards;
}

void GridPage::selectCard(const CardRef& card) {
    const int row = std::max(0, m_model.rowOf(card));
    m_table->selectionModel()->setCurrentIndex(m_model.index(row, std::min(m_currentColumn, m_model.columnCount() - 1)),
                                               QItemSelectionModel::ClearAndSelect);
}

void GridPage::savePending() {
    m_table->finishEditing();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void GridPage::findNext() {
    const QItemSelection scope = searched();
    const int columns = m_model.columnCount();
    const int cells = m_model.rowCount() * columns;
    const int start = std::max(0, m_table->currentIndex().row()) * columns + m_currentColumn;
    for (int step = 1; step <= cells; ++step) {
        const QModelIndex cell = m_model.index((start + step) % cells / columns, (start + step) % columns);
        if (m_replace->matches(cell.data(Qt::EditRole).toString()) && scope.contains(cell)) {
            m_table->selectionModel()->setCurrentIndex(cell, m_replace->inSelectionOnly()
                                                                 ? QItemSelectionModel::NoUpdate
                                                                 : QItemSelectionModel::ClearAndSelect);
            return;
        }
    }
    m_desk.navigator.tell(tr("Nothing was found."));
}

} // namespace orbat
