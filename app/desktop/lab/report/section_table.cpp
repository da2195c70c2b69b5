#include "app/desktop/lab/report/section_table.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"
#include "app/render/reports/report_text.h"
#include "core/text/folding.h"

#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace orbat::lab {

/// Gives the text to screen readers and the clipboard; the delegate paints.
class SectionModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] const Section& section() const { return m_section; }
    void setSection(Section section) {
        beginResetModel();
        m_section = std::move(section);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_section.rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(CellPainter::columnCount(m_section));
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const auto column = static_cast<std::size_t>(index.column());
        if (role != Qt::DisplayRole || column >= m_section.columns.size())
            return {};
        return cellText(shownCell(m_section.rows[static_cast<std::size_t>(index.row())], column),
                        m_section.columns[column].unit);
    }
    [[nodiscard]] QVariant headerData(int position, Qt::Orientation orientation, int role) const override {
        const auto column = static_cast<std::size_t>(position);
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal || column >= m_section.columns.size())
            return {};
        return worded(m_section.columns[column].title);
    }

private:
    Section m_section;
};

namespace {

class FigureDelegate : public QStyledItemDelegate {
public:
    explicit FigureDelegate(SectionTable* table) : QStyledItemDelegate(table), m_table(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->fillRect(option.rect,
                          option.palette.base()); // The selection colour would pass for one of the heat map's.
        const QColor accent = Colors::of(option.palette).accent;
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool byCell = m_table.selectionBehavior() == QAbstractItemView::SelectItems;
        if (selected && !byCell)
            painter->fillRect(option.rect,
                              QColor(accent.red(), accent.green(), accent.blue(), m_table.hasFocus() ? 56 : 28));
        m_table.cells().paint(*painter, option.rect, static_cast<std::size_t>(index.row()),
                              static_cast<std::size_t>(index.column()));
        if (selected && byCell) {
            painter->setPen(QPen(option.palette.text(), 2));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }

private:
    const SectionTable& m_table;
};

class FigureHeader : public QHeaderView {
public:
    explicit FigureHeader(SectionTable* table) : QHeaderView(Qt::Horizontal, table), m_table(*table) {
        setSectionsClickable(true);
        setSectionResizeMode(QHeaderView::Fixed);
    }

protected:
    void paintSection(QPainter* painter, const QRect& area, int column) const override {
        painter->fillRect(area, palette().base());
        m_table.cells().paintHeader(*painter, area, static_cast<std::size_t>(column));
    }

private:
    const SectionTable& m_table;
};

QString rowName(const Section& section, const Row& row) {
    return valueText(row.cells.front(), section.columns.front().unit);
}

} // namespace

SectionTable::SectionTable(QWidget* parent) : QTableView(parent), m_model(new SectionModel(this)) {
    setHorizontalHeader(new FigureHeader(this));
    setModel(m_model);
    setItemDelegate(new FigureDelegate(this));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    setShowGrid(false);
    setFrameShape(QFrame::NoFrame);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &SectionTable::sortByHeading);
}

const Section& SectionTable::section() const {
    return m_model->section();
}

void SectionTable::setSection(Section section) {
    if (m_sortColumn >= 0 && m_sortColumn < std::ssize(section.columns)) {
        const auto column = static_cast<std::size_t>(m_sortColumn);
        if (section.columns[column].unit == Unit::Text)
            std::stable_sort(section.rows.begin(), section.rows.end(), [&](const Row& a, const Row& b) {
                return naturalLess(fold(rowName(section, a).toStdString()), fold(rowName(section, b).toStdString()));
            });
        else
            sortRows(section, column);
        if (m_reversed)
            std::reverse(section.rows.begin(), section.rows.end());
    }
    const QModelIndex current = currentIndex();
    const QString name = current.siblingAtColumn(0).data().toString();
    setAccessibleName(worded(section.title));
    setSelectionBehavior(section.plot == Plot::HeatMap ? SelectItems : SelectRows);
    m_model->setSection(std::move(section));
    layOut();
    for (int row = 0; current.isValid() && row < model()->rowCount(); ++row) {
        if (model()->index(row, 0).data().toString() == name) {
            const QSignalBlocker quiet(this);
            setCurrentIndex(model()->index(row, current.column()));
            break;
        }
    }
}

void SectionTable::sortByHeading(int column) {
    if (section().plot == Plot::HeatMap)
        return;
    m_reversed = column == m_sortColumn && !m_reversed;
    m_sortColumn = column;
    setSection(section());
}

void SectionTable::layOut() {
    if (section().columns.empty())
        return;
    const Colors colors = Colors::of(palette());
    m_cells.emplace(section(), ChartStyle{font(), palette().text().color(), colors.muted, colors.border, colors.dark});
    const std::vector<double> widths = m_cells->widthsWithin(width());
    for (std::size_t column = 0; column < widths.size(); ++column)
        setColumnWidth(static_cast<int>(column), static_cast<int>(widths[column]));
    const auto headerHeight = static_cast<int>(m_cells->headerHeight(widths));
    horizontalHeader()->setFixedHeight(headerHeight);
    verticalHeader()->setDefaultSectionSize(static_cast<int>(m_cells->rowHeight()));
    const int scrollBar = horizontalHeader()->length() > width() ? horizontalScrollBar()->sizeHint().height() : 0;
    setFixedHeight(headerHeight + verticalHeader()->length() + scrollBar);
}

void SectionTable::resizeEvent(QResizeEvent* event) {
    layOut();
    QTableView::resizeEvent(event);
}

void SectionTable::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        layOut();
    QTableView::changeEvent(event);
}

void SectionTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    Q_EMIT currentCellChanged();
}

} // namespace orbat::lab
