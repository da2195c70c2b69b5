#pragma once

#include "app/desktop/decks/collection/collection_columns.h"

#include <QAbstractTableModel>
#include <QPointer>

namespace orbat {

class DeckDocument;
class Job;

/// The cards that a search finds, for the gallery and the table alike. It holds only their row numbers.
class CollectionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit CollectionModel(DeckDocument& document, QObject* parent = nullptr);

    /// Indexes the session's cards, unless it has them already.
    void takeCatalogue();
    void setQuery(const Query& query);
    /// Puts the cards of the deck's faction, and neutral ones, before the others.
    void setFittingFirst(bool first);
    [[nodiscard]] const Card* cardAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const CardRef& card) const;
    [[nodiscard]] int catalogueSize() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    void sort(int column, Qt::SortOrder order) override;

Q_SIGNALS:
    /// The rows have been replaced for another reason than a new query, so a view should keep its place.
    void refreshed();

    /// The counts on the cards have changed. `dataChanged` would have each view measure every row.
    void copiesChanged();

private:
    void takeDeck();
    void sortCatalogue();
    [[nodiscard]] CardRows search() const;
    void showRows(CardRows rows);
    [[nodiscard]] QString badgeOf(const Card& card) const;
    [[nodiscard]] bool fitsDeck(const Card& card) const;

    DeckDocument& m_document;
    std::shared_ptr<const CardIndex> m_index = std::make_shared<const CardIndex>(std::make_shared<const Catalogue>());
    QPointer<Job> m_preparing;
    Query m_query;
    CollectionColumn m_sortColumn = CollectionColumn::Name;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    CardRows m_sorted; // The whole catalogue.
    CardRows m_rows;
    bool m_fittingFirst = true;
    std::string m_faction{neutralFaction};
    std::string m_sortedForFaction; // Updated at the next search, so that cards never move under the pointer.
};

} // namespace orbat
