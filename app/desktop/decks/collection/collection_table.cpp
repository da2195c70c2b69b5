#include "app/desktop/decks/collection/collection_table.h"

#include "app/desktop/decks/collection/collection_model.h"

#include <QHeaderView>
#include <QMenu>

namespace orbat {

CollectionTable::CollectionTable(CollectionModel& cards, QWidget* parent) : QTableView(parent) {
    setModel(&cards);
    setSelectionBehavior(SelectRows);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);

    QHeaderView* header = horizontalHeader();
    header->setSectionsMovable(true);
    header->setStretchLastSection(true);
    header->setHighlightSections(false);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setSortIndicator(0, Qt::AscendingOrder);
    setSortingEnabled(true);
    const int letter = fontMetrics().averageCharWidth();
    for (int section = 0; section < collectionColumnCount; ++section) {
        using enum CollectionColumn;
        const auto column = static_cast<CollectionColumn>(section);
        const int letters = column == Name || column == Attacks ? 27 : column == Traits ? 18 : 11;
        header->resizeSection(section, holdsNumbers(column) ? fontMetrics().horizontalAdvance(columnTitle(column)) + 24
                                                            : letters * letter);
        header->setSectionHidden(section, column == Kind || column == Tech || column == Attacks || column == Traits ||
                                              column == Set);
    }
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header, &QWidget::customContextMenuRequested, this, [this, header](QPoint point) {
        QMenu menu(this);
        fillColumnMenu(menu);
        menu.exec(header->mapToGlobal(point));
    });
}

void CollectionTable::fillSortMenu(QMenu& menu) {
    const int sorted = horizontalHeader()->sortIndicatorSection();
    for (int column = 0; column < collectionColumnCount; ++column) {
        QAction* action = menu.addAction(columnTitle(static_cast<CollectionColumn>(column)), this,
                                         [this, column] { sortByColumn(column, Qt::AscendingOrder); });
        action->setCheckable(true);
        action->setChecked(column == sorted);
    }
    menu.addSeparator();
    QAction* reverse = menu.addAction(tr("Descending"), this, [this, sorted](bool on) {
        sortByColumn(sorted, on ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    reverse->setCheckable(true);
    reverse->setChecked(horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder);
}

void CollectionTable::fillColumnMenu(QMenu& menu) {
    for (int column = 1; column < collectionColumnCount; ++column) {
        QAction* action = menu.addAction(columnTitle(static_cast<CollectionColumn>(column)), this,
                                         [this, column](bool on) { setColumnHidden(column, !on); });
        action->setCheckable(true);
        action->setChecked(!isColumnHidden(column));
    }
}

} // namespace orbat
