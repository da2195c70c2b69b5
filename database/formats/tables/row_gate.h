#pragma once

#include "database/formats/tables/table_reader.h"

#include <cstdint>

namespace orbat {

class ZipReader;

/// What every kind of table passes its rows through: it holds them to the limits and drops the blank ones.
class RowGate {
public:
    explicit RowGate(const TableRequest& request) : m_request(request) {}

    /// Sets a cell of the row, counting from 0.
    Result<> put(TableRow& row, std::int64_t column, std::string text);
    /// `copies` of it follow one another, and are all counted before the first is passed on.
    Result<> pass(TableRow& row, int copies = 1);
    /// The counting alone, for a row that is not blank and has so many cells and bytes.
    Result<> count(const TableRow& row, std::int64_t cells, std::int64_t bytes, int copies);
    [[nodiscard]] Failure tooManyColumns(const TableRow& row) const;
    [[nodiscard]] const TableRequest& request() const { return m_request; }

private:
    const TableRequest& m_request;
    std::int64_t m_cells = 0;
    std::int64_t m_bytes = 0;
};

Result<> readXlsx(ZipReader& zip, RowGate& gate);
Result<> readOds(ZipReader& zip, RowGate& gate);

/// "AB12" is in column 27, counting from 0.
std::int64_t columnOfReference(std::string_view reference);

/// A stored number as a spreadsheet shows it: "0.30000000000000004" is "0.3".
std::string shownNumber(const QString& stored);

} // namespace orbat
