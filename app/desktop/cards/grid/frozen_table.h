#pragma once

#include <QTableView>

namespace orbat {

/// A table whose first column stays in view while the others scroll.
class FrozenTable : public QTableView {
public:
    FrozenTable(QAbstractItemModel& model, QWidget* parent);

    /// Takes what is being typed into a cell, as Enter would.
    void finishEditing();
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void placeCover();

    QTableView* m_cover; // Lies over the left edge once the first column has begun to scroll away.
};

} // namespace orbat
