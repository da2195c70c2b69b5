#include "app/desktop/cards/grid/frozen_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace orbat {

FrozenTable::FrozenTable(QAbstractItemModel& model, QWidget* parent)
    : QTableView(parent), m_cover(new QTableView(this)) {
    for (QTableView* view : {static_cast<QTableView*>(this), m_cover}) {
        view->setModel(&model);
        view->setWordWrap(false);
        view->setIconSize({18, 18});
        view->setHorizontalScrollMode(ScrollPerPixel);
        view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
        view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    }
    m_cover->setSelectionModel(selectionModel());
    m_cover->setFocusPolicy(Qt::NoFocus);
    m_cover->setEditTriggers(NoEditTriggers);
    m_cover->setAutoScroll(false);
    m_cover->setFrameShape(NoFrame);
    m_cover->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_cover->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_cover->verticalHeader()->hide();
    m_cover->hide();
    connect(m_cover->verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { verticalScrollBar()->setValue(m_cover->verticalScrollBar()->sliderPosition()); });
    connect(m_cover->horizontalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { m_cover->horizontalScrollBar()->setSliderPosition(0); });
}

void FrozenTable::finishEditing() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void FrozenTable::scrollTo(const QModelIndex& index, ScrollHint hint) {
    QTableView::scrollTo(index, hint);
    if (const int covered = columnWidth(0) - visualRect(index).left(); index.column() > 0 && covered > 0)
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - covered);
}

/// Tab moves from cell to cell, so Ctrl+Tab is the keyboard's way out.
void FrozenTable::keyPressEvent(QKeyEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier) &&
        (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        setTabKeyNavigation(false);
        focusNextPrevChild(event->key() == Qt::Key_Tab);
        setTabKeyNavigation(true);
    } else {
        QTableView::keyPressEvent(event);
    }
}

void FrozenTable::updateGeometries() {
    QTableView::updateGeometries();
    placeCover();
}

void FrozenTable::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    placeCover();
}

void FrozenTable::placeCover() {
    const int headerHeight = horizontalHeader()->height();
    m_cover->horizontalHeader()->setFixedHeight(headerHeight);
    m_cover->setColumnWidth(0, columnWidth(0));
    m_cover->setGeometry(viewport()->x(), viewport()->y() - headerHeight, columnWidth(0),
                         viewport()->height() + headerHeight);
    m_cover->setVisible(horizontalScrollBar()->value() > 0);
    m_cover->verticalScrollBar()->setValue(verticalScrollBar()->value());
}

} // namespace orbat
