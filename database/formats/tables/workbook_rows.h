#pragma once

#include "database/formats/tables/row_gate.h"

#include <cstdint>
#include <deque>

namespace orbat {

class WorkbookParts;

/// A cell's text, gathered without what is struck out.
class ShownText {
public:
    void add(std::string_view piece, bool struck);

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] bool hadStruckText() const { return m_hadStruckText; }

private:
    std::string m_text;
    bool m_hadStruckText = false;
    bool m_afterStruckText = false;
};

/// Text whose runs may have fonts of their own. The other runs take the font of each cell that shows the text.
class RichText {
public:
    void add(std::string_view piece, std::optional<bool> struck = {}) {
        m_inPlainCell.add(piece, struck.value_or(false));
        m_inStruckCell.add(piece, struck.value_or(true));
    }
    [[nodiscard]] const ShownText& shown(bool cellIsStruck) const {
        return cellIsStruck ? m_inStruckCell : m_inPlainCell;
    }
    [[nodiscard]] bool empty() const { return m_inPlainCell.text().empty() && !m_inPlainCell.hadStruckText(); }

private:
    ShownText m_inPlainCell;
    ShownText m_inStruckCell;
};

/// Rows count from 1, as they are shown, and columns from 0.
struct CellRange {
    std::int64_t firstRow = 0;
    std::int64_t firstColumn = 0;
    std::int64_t lastRow = 0;
    std::int64_t lastColumn = 0;
};

/// The rows of an xlsx or ods. They are held until all are read, because an xlsx lists its merged cells last.
class WorkbookRows {
public:
    explicit WorkbookRows(const TableRequest& request) : m_request(request), m_gate(request) {}

    void beginSheet(std::string name);
    /// `copies` equal rows follow one another. The rows of a sheet come in rising order.
    void beginRow(std::int64_t number, std::int64_t copies, bool hidden);
    Result<> put(std::int64_t column, const ShownText& shown, CellDetail detail);
    Result<> endRow();
    void merge(const CellRange& range) { m_merged.push_back(range); }
    Result<> endSheet();

    /// Hands the rows to the request.
    Result<> deliver();

    /// Of the present sheet. Formulas whose stored result is 0 may never have been calculated.
    void doubtZeroResults(bool othersHaveResults);

private:
    /// Cells or rows that one note tells of.
    struct Tally {
        Location first{};
        std::int64_t count = 0;
    };

    Result<> spread(const CellRange& range);

    const TableRequest& m_request;
    RowGate m_gate;
    std::deque<TableRow> m_rows;
    std::ptrdiff_t m_sheetStart = 0; // In `m_rows`.
    std::vector<CellRange> m_merged;
    TableRow m_row;
    std::int64_t m_copies = 1;
    bool m_hidden = false;
    Tally m_struckCells;
    Tally m_hiddenRows;
};

/// The number, if it is whole and fits.
std::optional<int> asWholeNumber(double number);

Result<> readXlsx(WorkbookParts& parts, WorkbookRows& rows);
Result<> readOds(WorkbookParts& parts, WorkbookRows& rows);
Failure unknownSpreadsheet(const std::string& fileName);

} // namespace orbat
