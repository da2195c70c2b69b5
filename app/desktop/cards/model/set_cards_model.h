#pragma once

#include "core/cards/editing/cell_edits.h"
#include "core/search/query.h"

#include <QAbstractTableModel>

#include <memory>
#include <optional>
#include <vector>

namespace orbat {

class CardIndex;

/// The cards of one set that match a search, a field a column. Rows keep their places while cards are edited.
class SetCardsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit SetCardsModel(QObject* parent = nullptr);
    ~SetCardsModel() override;

    void setCatalogue(CataloguePtr catalogue);
    void showSet(const std::string& id);
    void setQuery(std::optional<Query> query);
    /// Shows a column for a custom field that no card has yet, and returns its place.
    int addCustomColumn(const std::string& name);

    [[nodiscard]] const std::string& set() const { return m_set; }
    [[nodiscard]] const Card& card(int row) const { return m_rows[static_cast<std::size_t>(row)]->card; }
    [[nodiscard]] const CardColumn& column(int index) const { return m_columns[static_cast<std::size_t>(index)]; }
    /// -1 if it is not shown.
    [[nodiscard]] int rowOf(const CardRef& card) const;

    /// Keeps what was typed into a cell and refused, to be shown and edited again. An invalid index clears it.
    void markRefused(const QModelIndex& index, const QString& text);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Only announces `typed`: the cards change when the catalogue does.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

Q_SIGNALS:
    void typed(const QModelIndex& index, const QString& text);
    /// The only card of the set that a new catalogue changed, as by an undo.
    void oneCardChanged(const orbat::CardRef& card);

private:
    void rebuild();
    [[nodiscard]] std::vector<CardColumn> neededColumns() const;
    void sortRows();
    /// What the card says and does not do, if this column should show that.
    [[nodiscard]] QString unplayedIn(const Card& card, const CardColumn& column) const;

    CataloguePtr m_catalogue = std::make_shared<const Catalogue>();
    std::unique_ptr<CardIndex> m_index; // Made for the first search in a catalogue.
    std::string m_set;
    std::optional<Query> m_query;
    std::size_t m_setSize = 0;
    std::vector<CatalogueCardPtr> m_rows;
    std::vector<CardColumn> m_columns;
    std::vector<std::string> m_addedColumns;
    CardColumn m_sortColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    QPersistentModelIndex m_refused;
    QString m_refusedText;
};

} // namespace orbat
