#include "database/formats/tables/row_gate.h"

#include "core/support/try.h"
#include "core/text/spelling.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"

#include <algorithm>

namespace orbat {

Result<> RowGate::pass(const TableRow& row) {
    if (m_request.cancelled())
        return cancelledFailure();
    ORBAT_CHECK(checkRowNumber(row));
    if (row.blank())
        return {};
    for (std::size_t column = 0; column < row.cells.size(); ++column)
        ORBAT_CHECK(count(row, column, row.cells[column], 1));
    return m_request.takeRow(row);
}

Result<> RowGate::count(const TableRow& row, std::size_t column, std::string_view text, std::int64_t newCells,
                        std::int64_t copies) {
    if (std::ssize(text) > limits::cellBytes)
        return textTooLong(row.place(m_request.fileName, column), limits::cellBytes);
    if ((m_bytes += std::ssize(text) * copies) > limits::cardFileBytes)
        return tooLarge({m_request.fileName}, limits::cardFileBytes);
    return (m_cells += newCells * copies) > limits::tableCells ? tableTooLarge(row.place(m_request.fileName))
                                                               : Result<>();
}

Result<> RowGate::checkRowNumber(const TableRow& row, std::int64_t copies) const {
    return row.number + copies - 1 > limits::tableRows ? tableTooLarge(row.place(m_request.fileName)) : Result<>();
}

Failure RowGate::tooManyColumns(const TableRow& row) const {
    return fail(row.place(m_request.fileName),
                msg("Files", "There are more than %1 columns, which is the limit.").arg(limits::tableColumns));
}

Failure tableTooLarge(Location where) {
    return fail(std::move(where), msg("Files", "The table is past the limit of %1 rows or %2 cells.")
                                      .arg(limits::tableRows)
                                      .arg(limits::tableCells));
}

bool isErrorValue(std::string_view text) {
    static constexpr auto errors =
        spellings("#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!");
    constexpr std::string_view numbered = "Err:5";
    return text.starts_with('#') ? std::ranges::find(errors, text) != errors.end()
                                 : text.starts_with(numbered) && text.size() == numbered.size() + 2;
}

} // namespace orbat
