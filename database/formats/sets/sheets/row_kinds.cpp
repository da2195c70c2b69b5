#include "database/formats/sets/sheets/row_kinds.h"

#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

bool hasWordsInCell(std::string_view cell) {
    return cell.find_first_not_of("0123456789.,-% ") != std::string_view::npos;
}

/// "Total", "Average cost" or "Total cards:", but not "Total War".
bool isSumLabel(std::string_view cell) {
    static constexpr auto sums = spellings("subtotal", "average", "avg", "mean", "count", "size", "all");
    static constexpr auto others =
        spellings("grand", "card", "cards", "copies", "cost", "costs", "deck", "of", "in", ":", "=");
    bool sum = false;
    for (const std::string& word : wordsOfCell(excerpt(cell))) {
        if (isTotalLabel(word) || findWord(word, sums))
            sum = true;
        else if (!findWord(word, others) && !isDigit(word.front()) && sortNamedBy({word}).kinds.empty())
            return false;
    }
    return sum;
}

bool readsLikeRemark(std::string_view cell) {
    constexpr std::size_t mostWordsOfName = 7;
    const std::string folded = fold(cell);
    const auto opens = [&](std::string_view start) { return folded.starts_with(start); };
    return splitAny(folded, " ").size() > mostWordsOfName || folded.ends_with(':') ||
           std::ranges::any_of(spellings("note:", "notes:", "todo", "nb:", "*", "//", "- ", "--", "=="), opens);
}

RowRole roleOfLoneCell(const SheetTable& table, const TableRow& row, std::size_t column) {
    const bool named = column < table.columns.size() && table.columns[column].target.identifiesCards();
    if (row.detail(column).spansColumns)
        return RowRole::Heading;
    if (row.cell(0).starts_with("# "))
        return RowRole::Ignored;
    if (table.exported || table.columns.size() < 3 ||
        (column < table.columns.size() && table.columns[column].setColumn))
        return RowRole::Card;
    const CardSort sort = sortNamedBy(wordsOfCell(excerpt(row.cell(column))));
    if ((!sort.kinds.empty() || !sort.types.empty()) && (sort.strayWords == 0 || !named))
        return RowRole::Heading;
    return !named || readsLikeRemark(row.cell(column)) ? RowRole::Note : RowRole::Card;
}

std::optional<Kind> onlyKindWith(Field field) {
    constexpr auto kinds = allOf<Kind>();
    const auto uses = [field](Kind kind) { return usesField(kind, field); };
    return std::ranges::count_if(kinds, uses) == 1 ? std::optional(*std::ranges::find_if(kinds, uses)) : std::nullopt;
}

} // namespace

RowRole roleOfRow(const SheetTable& table, const TableRow& row) {
    int filled = 0;
    int worded = 0;
    bool named = false;
    std::size_t lastFilled = 0;
    std::size_t lastWorded = 0;
    for (std::size_t index = 0; index < row.cells.size(); ++index) {
        const ColumnTarget target = index < table.columns.size() ? table.columns[index].target : ColumnTarget();
        const bool cut = row.detail(index).state == CellState::StruckOut;
        if (cut && (target.is(Field::Name) || (target.is(Field::Id) && !table.columnOf(Field::Name))))
            return RowRole::StruckOut;
        if (trimmed(row.cells[index]).empty())
            continue;
        ++filled;
        lastFilled = index;
        named = named || target.identifiesCards();
        if (hasWordsInCell(row.cells[index]) && row.detail(index).state != CellState::Uncalculated) {
            ++worded;
            lastWorded = index;
        }
    }
    if (row.cells == table.header || (worded == 1 && isSumLabel(row.cells[lastWorded])))
        return RowRole::Ignored;
    if (filled == 1)
        return roleOfLoneCell(table, row, lastFilled);
    const bool firstSums = !named && worded > 0 && isSumLabel(*std::ranges::find_if(row.cells, hasWordsInCell));
    return !named && !table.exported && (worded == 0 || firstSums) ? RowRole::Note : RowRole::Card;
}

CardSort hintIn(std::string_view text) {
    CardSort sort = sortNamedBy(wordsOfCell(excerpt(text)));
    std::erase(sort.kinds, Kind::Draft);
    if (sort.strayWords > 0) // "Tank Battles" is the name of a set.
        sort.types.clear();
    if (sort.kinds.empty() && !sort.types.empty())
        sort.kinds = {Kind::Unit};
    return sort;
}

std::optional<Kind> kindByCells(const SheetTable& table, const TableRow& row, std::span<const Kind> hints) {
    // A filled cell counts for more than a hint, and a hint for more than all the table's columns.
    constexpr int ofCell = 10'000;
    constexpr int ofHint = 2'000;
    std::array<int, allOf<Kind>().size()> votes{};
    const auto vote = [&](Kind kind, int weight) { votes[static_cast<std::size_t>(kind)] += weight; };
    for (const Kind kind : hints)
        vote(kind, ofHint);

    std::set<Kind> ofColumns;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const std::optional<Field> field = table.columns[index].target.field;
        const std::string_view cell = trimmed(row.cell(index));
        const bool filled = !meansNothing(cell) && typedFlag(cell).value_or(true);
        if (const std::optional<Kind> kind = field ? onlyKindWith(*field) : std::nullopt) {
            ofColumns.insert(*kind);
            vote(*kind, filled ? ofCell : 0);
        } else if (field && filled && isNumberField(*field) && (cell.starts_with('+') || fold(cell).starts_with('-'))) {
            vote(Kind::Economy, ofCell);
        } else if (field == Field::Infrastructure && filled) {
            vote(Kind::Economy, 2);
        }
    }
    if (ofColumns.size() == 1) // In a table for two kinds, a row that leaves those of one empty is of the other.
        vote(*ofColumns.begin(), hints.size() > 1 ? -1 : 1);
    const auto best = std::ranges::max_element(votes);
    return *best > 0 ? std::optional(static_cast<Kind>(best - votes.begin())) : std::nullopt;
}

} // namespace orbat
