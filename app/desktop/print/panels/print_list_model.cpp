#include "app/desktop/print/panels/print_list_model.h"

#include "app/common/text.h"
#include "core/decks/deck_edits.h"

#include <QGuiApplication>
#include <QPalette>

#include <set>

namespace orbat {

void PrintListModel::setOffered(Pile offered) {
    std::set<std::string> keys;
    for (const DeckEntry& entry : offered)
        keys.insert(cardKey(entry));
    for (const DeckEntry& entry : m_added) {
        if (keys.insert(cardKey(entry)).second)
            offered.push_back(entry);
    }
    for (DeckEntry& entry : offered) {
        if (const auto own = m_copies.find(cardKey(entry)); own != m_copies.end())
            entry.count = own->second;
    }
    if (offered == m_rows)
        return;
    beginResetModel();
    m_rows = std::move(offered);
    endResetModel();
}

void PrintListModel::forgetEdits() {
    m_added.clear();
    m_copies.clear();
}

int PrintListModel::addCopy(const DeckEntry& card) {
    const std::string key = cardKey(card);
    const auto found =
        std::find_if(m_rows.begin(), m_rows.end(), [&](const DeckEntry& entry) { return cardKey(entry) == key; });
    const int row = static_cast<int>(found - m_rows.begin());
    if (found == m_rows.end()) {
        beginInsertRows({}, row, row);
        m_added.push_back({card.name, card.card, 0});
        m_rows.push_back(m_added.back());
        endInsertRows();
    }
    setCopies({row}, [](int copies) { return copies + 1; });
    return row;
}

void PrintListModel::setCopies(const QList<int>& rows, const std::function<int(int)>& fromPresent) {
    if (rows.isEmpty())
        return;
    for (const int row : rows) {
        DeckEntry& entry = m_rows[row];
        entry.count = m_copies[cardKey(entry)] = std::clamp(fromPresent(entry.count), 0, mostCopiesInDeck);
    }
    const auto [first, last] = std::minmax_element(rows.begin(), rows.end());
    Q_EMIT dataChanged(index(*first, CopiesColumn), index(*last, NameColumn));
    Q_EMIT edited();
}

Pile PrintListModel::pile() const {
    Pile pile = m_rows;
    std::erase_if(pile, [](const DeckEntry& entry) { return entry.count <= 0; });
    return pile;
}

int PrintListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int PrintListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant PrintListModel::data(const QModelIndex& index, int role) const {
    const DeckEntry& entry = m_rows[index.row()];
    const bool copies = index.column() == CopiesColumn;
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return copies ? QVariant(static_cast<uint>(entry.count)) : QVariant(qs(entry.name));
    if (role == Qt::TextAlignmentRole && copies)
        return Qt::AlignCenter;
    if (role == Qt::ForegroundRole && entry.count == 0)
        return QGuiApplication::palette().brush(QPalette::Disabled, QPalette::Text);
    return {};
}

QVariant PrintListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return section == CopiesColumn ? tr("Copies") : tr("Card");
}

Qt::ItemFlags PrintListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == CopiesColumn);
}

bool PrintListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || index.column() != CopiesColumn)
        return false;
    setCopies({index.row()}, [&](int) { return value.toInt(); });
    return true;
}

} // namespace orbat
