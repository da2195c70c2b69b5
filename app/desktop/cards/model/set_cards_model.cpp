#include "app/desktop/cards/model/set_cards_model.h"

#include "app/common/text.h"
#include "app/desktop/faces/symbol_icon.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/style/icons.h"
#include "app/render/symbols.h"
#include "core/cards/editing/shorthand.h"
#include "core/cards/editing/unplayed.h"
#include "core/search/card_index.h"
#include "core/text/folding.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>
#include <set>

namespace orbat {

SetCardsModel::SetCardsModel(QObject* parent) : QAbstractTableModel(parent) {
    rebuild();
}

SetCardsModel::~SetCardsModel() = default;

void SetCardsModel::setCatalogue(CataloguePtr catalogue) {
    m_catalogue = std::move(catalogue);
    m_index.reset();
    // Catalogues share the cards that did not change, so only the others need looking up.
    std::vector<const Card*> present = m_catalogue->cardsOf(m_set);
    if (present.size() != m_setSize)
        return rebuild();
    std::ranges::sort(present);
    std::vector<CardRef> changed;
    for (CatalogueCardPtr& row : m_rows) {
        if (std::ranges::binary_search(present, &row->card))
            continue;
        const CatalogueCardPtr* now = m_catalogue->findEntry(row->card.ref());
        if (now == nullptr)
            return rebuild();
        if ((*now)->revision != row->revision)
            changed.push_back(row->card.ref());
        row = *now;
    }
    if (const std::vector<CardColumn> needed = neededColumns();
        !std::ranges::all_of(needed, [this](const CardColumn& one) { return std::ranges::count(m_columns, one) > 0; }))
        return rebuild();
    if (!m_rows.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    if (changed.size() == 1)
        Q_EMIT oneCardChanged(changed.front());
}

void SetCardsModel::showSet(const std::string& id) {
    m_set = id;
    m_addedColumns.clear();
    rebuild();
}

void SetCardsModel::setQuery(std::optional<Query> query) {
    m_query = std::move(query);
    rebuild();
}

int SetCardsModel::addCustomColumn(const std::string& name) {
    m_addedColumns.push_back(name);
    rebuild();
    return static_cast<int>(std::ranges::find(m_columns, CardColumn{Field::Custom, name}) - m_columns.begin());
}

void SetCardsModel::rebuild() {
    beginResetModel();
    m_rows.clear();
    const auto inSet = [this](const CatalogueCardPtr& entry) { return entry->card.set == m_set; };
    m_setSize = static_cast<std::size_t>(std::ranges::count_if(m_catalogue->cards(), inSet));
    if (m_query) {
        if (!m_index)
            m_index = std::make_unique<CardIndex>(m_catalogue);
        for (const std::uint32_t row : m_index->search(*m_query)) {
            if (inSet(m_catalogue->cards()[row]))
                m_rows.push_back(m_catalogue->cards()[row]);
        }
    } else {
        std::ranges::copy_if(m_catalogue->cards(), std::back_inserter(m_rows), inSet);
    }
    m_columns = neededColumns();
    sortRows();
    endResetModel();
}

std::vector<CardColumn> SetCardsModel::neededColumns() const {
    std::vector<CardColumn> columns;
    for (const Field field : allOf<Field>()) {
        if (field != Field::Id && field != Field::Art && field != Field::Face && field != Field::Tabletop)
            columns.push_back({field});
    }
    std::set<std::string_view> names(m_addedColumns.begin(), m_addedColumns.end());
    for (const CatalogueCardPtr& entry : m_rows) {
        for (const CustomField& field : entry->card.custom)
            names.insert(field.name);
    }
    for (const std::string_view name : names)
        columns.push_back({Field::Custom, std::string(name)});
    columns.push_back({Field::Id});
    return columns;
}

/// The rows come sorted by name.
void SetCardsModel::sortRows() {
    if (m_sortColumn.field != Field::Name) {
        // Empty cells go last.
        std::vector<std::pair<std::string, CatalogueCardPtr>> keyed;
        keyed.reserve(m_rows.size());
        for (CatalogueCardPtr& entry : m_rows) {
            std::string key = fold(m_sortColumn.textOf(entry->card));
            if (key.empty() && m_sortOrder == Qt::AscendingOrder)
                key.push_back('\xFF');
            keyed.emplace_back(std::move(key), std::move(entry));
        }
        std::ranges::stable_sort(keyed, naturalLess, &std::pair<std::string, CatalogueCardPtr>::first);
        std::ranges::transform(keyed, m_rows.begin(), [](auto& pair) { return std::move(pair.second); });
    }
    if (m_sortOrder == Qt::DescendingOrder)
        std::ranges::reverse(m_rows);
}

void SetCardsModel::sort(int index, Qt::SortOrder order) {
    m_sortColumn = index >= 0 ? column(index) : CardColumn{};
    m_sortOrder = order;
    rebuild();
}

int SetCardsModel::rowOf(const CardRef& card) const {
    const auto found =
        std::ranges::find_if(m_rows, [&](const CatalogueCardPtr& entry) { return entry->card.id == card.id; });
    return card.set == m_set && found != m_rows.end() ? static_cast<int>(found - m_rows.begin()) : -1;
}

void SetCardsModel::markRefused(const QModelIndex& index, const QString& text) {
    const QModelIndex before = std::exchange(m_refused, index);
    m_refusedText = text;
    for (const QModelIndex& cell : {before, index}) {
        if (cell.isValid())
            Q_EMIT dataChanged(cell, cell);
    }
}

int SetCardsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int SetCardsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QString SetCardsModel::unplayedIn(const Card& card, const CardColumn& column) const {
    const bool shows = column.field == Field::Name || column.field == Field::Ability;
    return shows ? worded(unplayedNote(card, m_catalogue->sets())) : QString();
}

QVariant SetCardsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Card& shown = card(index.row());
    const CardColumn& cell = column(index.column());
    const bool refused = index == m_refused;
    switch (role) {
    case Qt::DisplayRole:
        return refused ? m_refusedText : qs(cell.textOf(shown)).replace('\n', ' ');
    case Qt::EditRole:
        return refused ? m_refusedText : qs(cell.textOf(shown));
    case Qt::AccessibleDescriptionRole:
        return unplayedIn(shown, cell);
    case Qt::ToolTipRole:
        if (const QString note = unplayedIn(shown, cell); !note.isEmpty())
            return asRichText(note);
        return cell.textOf(shown).size() > 20 ? asRichText(qs(cell.textOf(shown))) : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (isNumberField(cell.field) ? Qt::AlignHCenter : Qt::AlignLeft));
    case Qt::DecorationRole:
        if (!unplayedIn(shown, cell).isEmpty())
            return icon(Tone::Warning);
        if (cell.field == Field::Name)
            return symbolIcon(shown.types.empty() ? symbolOf(shown.kind) : symbolOf(shown.types.front()));
        return {};
    case Qt::BackgroundRole:
        if (refused)
            return Colors::of(QGuiApplication::palette()).wash(Tone::Bad);
        return usesField(shown.kind, cell.field) ? QVariant() : QGuiApplication::palette().window();
    default:
        return {};
    }
}

QVariant SetCardsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return worded(column(section).label());
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && !cellExample(column(section).field).empty())
        return worded(msg("Cells", "For example: %1").arg(cellExample(column(section).field)));
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags SetCardsModel::flags(const QModelIndex& index) const {
    const bool editable = index.isValid() && column(index.column()).field != Field::Id &&
                          usesField(card(index.row()).kind, column(index.column()).field);
    return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool SetCardsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::EditRole)
        Q_EMIT typed(index, value.toString());
    return role == Qt::EditRole;
}

} // namespace orbat
