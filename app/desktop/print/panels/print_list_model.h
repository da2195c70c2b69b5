#pragma once

#include "core/decks/deck.h"

#include <QAbstractTableModel>

#include <map>

namespace orbat {

/// The cards that a source offers, with the counts that the user has changed and the cards that they have added.
class PrintListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { CopiesColumn, NameColumn, ColumnCount };
    using QAbstractTableModel::QAbstractTableModel;

    /// The user's counts stay, until `forgetEdits`.
    void setOffered(Pile offered);
    void forgetEdits();
    /// Gives its row.
    int addCopy(const DeckEntry& card);
    void setCopies(const QList<int>& rows, const std::function<int(int)>& fromPresent);
    /// Without the cards that have no copies.
    [[nodiscard]] Pile pile() const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void edited();

private:
    Pile m_rows;
    Pile m_added;
    std::map<std::string, int> m_copies;
};

} // namespace orbat
