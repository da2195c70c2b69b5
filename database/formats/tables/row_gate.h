#pragma once

#include "database/formats/tables/table_reader.h"

#include <cstdint>

namespace orbat {

/// Holds every kind of table to the limits.
class RowGate {
public:
    explicit RowGate(const TableRequest& request) : m_request(request) {}

    /// Counts a whole row and hands it to the request, unless it is blank.
    Result<> pass(const TableRow& row);
    /// Counts the text of one cell, which makes the row `newCells` longer, in so many copies of the row.
    Result<> count(const TableRow& row, std::size_t column, std::string_view text, std::int64_t newCells,
                   std::int64_t copies = 1);
    [[nodiscard]] Result<> checkRowNumber(const TableRow& row, std::int64_t copies = 1) const;
    [[nodiscard]] Failure tooManyColumns(const TableRow& row) const;

private:
    const TableRequest& m_request;
    std::int64_t m_cells = 0;
    std::int64_t m_bytes = 0;
};

Failure tableTooLarge(Location where);

/// Whether the text is what a spreadsheet shows for a formula that failed, such as "#REF!" or "Err:502".
bool isErrorValue(std::string_view text);

} // namespace orbat
