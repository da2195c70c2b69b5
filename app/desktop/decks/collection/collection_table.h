#pragma once

#include <QTableView>

class QMenu;

namespace orbat {

class CollectionModel;

/// The collection as rows, with columns to sort by, move and hide.
class CollectionTable : public QTableView {
    Q_OBJECT

public:
    explicit CollectionTable(CollectionModel& cards, QWidget* parent = nullptr);

    /// Fills a menu with the orders to sort in, which the gallery follows too.
    void fillSortMenu(QMenu& menu);
    void fillColumnMenu(QMenu& menu);
};

} // namespace orbat
