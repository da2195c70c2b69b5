#include "database/formats/sets/sheets/sheet_table.h"

#include "core/cards/fields/field_table.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {

PackedRow::PackedRow(const TableRow& row) : m_number(row.number), m_details(row.details) {
    m_ends.reserve(row.cells.size());
    for (const std::string& cell : row.cells)
        m_ends.push_back(static_cast<std::uint32_t>((m_text += cell).size()));
    m_text.shrink_to_fit();
}

std::string_view PackedRow::cell(std::size_t column) const {
    if (column >= size())
        return {};
    const std::size_t begin = column == 0 ? 0 : m_ends[column - 1];
    return std::string_view(m_text).substr(begin, m_ends[column] - begin);
}

std::vector<std::string> PackedRow::cells() const {
    TableRow row;
    unpackInto(row);
    return std::move(row.cells);
}

int PackedRow::filledCells() const {
    int filled = 0;
    for (std::size_t column = 0; column < size(); ++column)
        filled += trimmed(cell(column)).empty() ? 0 : 1;
    return filled;
}

void PackedRow::unpackInto(TableRow& row) const {
    row.number = m_number;
    row.details = m_details;
    row.cells.resize(size());
    for (std::size_t column = 0; column < size(); ++column)
        row.cells[column] = cell(column);
}

std::optional<std::size_t> SheetTable::columnOf(Field field) const {
    const auto found = std::ranges::find(columns, ColumnTarget{field}, &SheetColumn::target);
    return found == columns.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - columns.begin()));
}

bool SheetTable::describesPlay() const {
    return std::ranges::any_of(columns, [](const SheetColumn& column) {
        const ColumnTarget& target = column.target;
        return target.isOwnField() && rowOf(*target.field).role == FieldRole::Play && target.field != Field::Faction;
    });
}

} // namespace orbat
