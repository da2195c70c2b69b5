#pragma once

#include "app/render/reports/cell_painter.h"

#include <QTableView>

namespace orbat::lab {

class SectionModel;

/// A section's rows at their full height, to be scrolled with the page. A click on a heading sorts by it.
class SectionTable : public QTableView {
    Q_OBJECT

public:
    explicit SectionTable(QWidget* parent = nullptr);

    /// Keeps the order that the user chose, and the current row by its name.
    void setSection(Section section);
    [[nodiscard]] const Section& section() const;
    [[nodiscard]] const CellPainter& cells() const { return *m_cells; }

Q_SIGNALS:
    void currentCellChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void sortByHeading(int column);
    void layOut();

    SectionModel* m_model;
    std::optional<CellPainter> m_cells;
    int m_sortColumn = -1;
    bool m_reversed = false;
};

} // namespace orbat::lab
