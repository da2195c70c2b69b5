#include "app/desktop/decks/collection/collection_model.h"

#include "app/common/text.h"
#include "app/desktop/decks/document/card_drag.h"
#include "app/desktop/decks/document/deck_document.h"
#include "app/desktop/faces/card_delegate.h"
#include "app/desktop/faces/symbol_icon.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/style/icons.h"
#include "core/cards/editing/unplayed.h"
#include "core/cards/wording/rules_text.h"
#include "core/search/search_fields.h"

#include <QCoreApplication>

namespace orbat {
namespace {

/// Tells at once whether a row is among some.
class RowMarks {
public:
    RowMarks(const CardRows& rows, std::size_t size) : m_marks(size) {
        for (const std::uint32_t row : rows)
            m_marks[row] = 1;
    }
    bool operator()(std::uint32_t row) const { return m_marks[row] != 0; }

private:
    std::vector<std::uint8_t> m_marks;
};

/// None in English, which the index covers anyway.
Translator collectionTranslator() {
    const Message probe = msg("Decks", "Add a copy");
    if (worded(probe) == qs(probe.english()))
        return {};
    return [](const char* context, const char* pattern, int count) {
        return QCoreApplication::translate(context, pattern, nullptr, count).toStdString();
    };
}

} // namespace

CollectionModel::CollectionModel(DeckDocument& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document) {

    connect(&document, &DeckDocument::changed, this, &CollectionModel::takeDeck);
    connect(&document, &DeckDocument::opened, this, [this] {
        m_faction = deckFaction(m_document.deck(), m_document.catalogue());
        setQuery(m_query);
        Q_EMIT refreshed();
    });
}

void CollectionModel::takeCatalogue() {
    if (m_index->catalogue() == m_document.session().catalogue())
        return;
    beginResetModel();
    m_index = std::make_shared<const CardIndex>(m_document.session().catalogue(), collectionTranslator());
    sortCatalogue();
    m_rows = search();
    endResetModel();
    Q_EMIT refreshed();

    if (m_preparing)
        m_preparing->abandon();
    m_preparing = runJob(
        this, [index = m_index](Progress& progress) { return index->prepareText(progress); }, [](bool) {});
}

void CollectionModel::takeDeck() {
    m_faction = deckFaction(m_document.deck(), m_document.catalogue());
    if (m_sortColumn == CollectionColumn::Copies)
        sortCatalogue();
    if (m_sortColumn == CollectionColumn::Copies || m_query.uses(SearchField::In)) {
        if (CardRows rows = search(); rows != m_rows) {
            showRows(std::move(rows));
            Q_EMIT refreshed();
        }
    }
    Q_EMIT copiesChanged();
}

void CollectionModel::setQuery(const Query& query) {
    m_query = query;
    if (m_fittingFirst && m_sortedForFaction != m_faction)
        sortCatalogue();
    if (CardRows rows = search(); rows != m_rows)
        showRows(std::move(rows));
}

void CollectionModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = static_cast<CollectionColumn>(std::clamp(column, 0, collectionColumnCount - 1));
    m_sortOrder = order;
    sortCatalogue();
    showRows(search());
}

void CollectionModel::setFittingFirst(bool first) {
    m_fittingFirst = first;
    sortCatalogue();
    showRows(search());
}

void CollectionModel::sortCatalogue() {
    m_sortedForFaction = m_faction;
    m_sorted = rowsSortedBy(m_sortColumn, m_sortOrder, *m_index->catalogue(), m_document.deck());
    if (!m_fittingFirst || m_faction == neutralFaction || !m_document.format().singleFaction)
        return;
    const Result<Query> fitting = readQuery(spellTerm(SearchField::Faction, m_faction) + " or " +
                                            spellTerm(SearchField::Faction, neutralFaction));
    const RowMarks fits(m_index->search(fitting.value_or(Query())), m_sorted.size());
    std::stable_partition(m_sorted.begin(), m_sorted.end(), std::cref(fits));
}

/// Sorting is done once for the whole catalogue, so that a keystroke only has to pick from it.
CardRows CollectionModel::search() const {
    CardRows rows = m_index->search(m_query, &m_document.deck());
    std::ranges::copy_if(m_sorted, rows.begin(), RowMarks(rows, m_sorted.size()));
    return rows;
}

void CollectionModel::showRows(CardRows rows) {
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

const Card* CollectionModel::cardAt(const QModelIndex& index) const {
    return index.isValid() ? &m_index->catalogue()->at(m_rows[static_cast<std::size_t>(index.row())]) : nullptr;
}

QModelIndex CollectionModel::indexOf(const CardRef& card) const {
    const Catalogue& catalogue = *m_index->catalogue();
    const CatalogueCardPtr* entry = catalogue.findEntry(card);
    if (entry == nullptr)
        return {};
    const auto row = std::ranges::find(m_rows, static_cast<std::uint32_t>(entry - catalogue.cards().data()));
    return row != m_rows.end() ? index(static_cast<int>(row - m_rows.begin()), 0) : QModelIndex();
}

int CollectionModel::catalogueSize() const {
    return static_cast<int>(m_index->catalogue()->size());
}

int CollectionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CollectionModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : collectionColumnCount;
}

QString CollectionModel::badgeOf(const Card& card) const {
    const DeckEntry entry = entryFor(card);
    if (const int copies = copiesIn(m_document.deck().main, entry); copies > 0)
        return "×" + QString::number(copies);
    return copiesIn(m_document.deck().maybe, entry) > 0 ? tr("Maybe") : QString();
}

bool CollectionModel::hasUnplayedRule(const QModelIndex& index) const {
    const std::uint32_t row = m_rows[static_cast<std::size_t>(index.row())];
    return m_index->hasMark(row, CardMark::Unplayed) || m_index->hasMark(row, CardMark::PrintOnly);
}

bool CollectionModel::fitsDeck(const Card& card) const {
    return formatAdmits(card, m_document.format()) && factionFits(card, m_faction, m_document.format());
}

QVariant CollectionModel::data(const QModelIndex& index, int role) const {
    const Card* card = cardAt(index);
    if (card == nullptr)
        return {};
    const auto column = static_cast<CollectionColumn>(index.column());
    const Catalogue& catalogue = *m_index->catalogue();
    switch (role) {
    case Qt::DisplayRole:
        return columnText(column, *card, catalogue, m_document.deck());
    case Qt::DecorationRole:
        if (column != CollectionColumn::Name)
            return {};
        return hasUnplayedRule(index)
                   ? icon(Tone::Warning)
                   : symbolIcon(card->types.empty() ? symbolOf(card->kind) : symbolOf(card->types.front()));
    case Qt::ToolTipRole:
        return hasUnplayedRule(index) ? asRichText(worded(unplayedNote(*card, catalogue.sets()))) : QVariant();
    case Qt::TextAlignmentRole:
        return holdsNumbers(column) ? QVariant(Qt::AlignCenter) : QVariant();
    case Qt::AccessibleDescriptionRole:
        return badgeOf(*card) + '\n' + worded(Message::joined(fullText(*card, catalogue.sets()), "\n")) + '\n' +
               worded(unplayedNote(*card, catalogue.sets()));
    case CardDelegate::WarningRole:
        return hasUnplayedRule(index);
    case CardDelegate::CardRole:
        return QVariant::fromValue(card);
    case CardDelegate::BadgeRole:
        return badgeOf(*card);
    case CardDelegate::DimmedRole:
        return !fitsDeck(*card);
    default:
        return {};
    }
}

QVariant CollectionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return columnTitle(static_cast<CollectionColumn>(section));
}

Qt::ItemFlags CollectionModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | Qt::ItemIsDragEnabled;
}

QStringList CollectionModel::mimeTypes() const {
    return {CardDrag::mimeType};
}

QMimeData* CollectionModel::mimeData(const QModelIndexList& indexes) const {
    const Card* card = cardAt(indexes.value(0));
    return card != nullptr ? CardDrag{entryFor(*card)}.toMimeData() : nullptr;
}

} // namespace orbat
