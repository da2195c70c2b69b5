#include "database/formats/tables/workbook_rows.h"

#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace orbat {
namespace {

void setRowCell(TableRow& row, std::size_t column, const std::string& text, const CellDetail& detail) {
    row.cells.resize(std::max(row.cells.size(), column + 1));
    row.details.resize(row.cells.size());
    row.cells[column] = text;
    row.details[column] = detail;
}

} // namespace

void ShownText::add(std::string_view piece, bool struck) {
    if (piece.empty() || std::ssize(m_text) > limits::cellBytes) // That is enough for the cell to be refused.
        return;
    if (struck) {
        m_afterStruckText = true;
        m_hadStruckText = m_hadStruckText || !trimmed(piece).empty();
        return;
    }
    // Dropping a struck-out word or line must not leave two spaces or line breaks in a row.
    const bool isGap = piece.front() == ' ' || piece.front() == '\n';
    if (std::exchange(m_afterStruckText, false) && isGap && (m_text.empty() || m_text.back() == piece.front()))
        piece.remove_prefix(1);
    m_text += piece;
}

std::optional<int> asWholeNumber(double number) {
    constexpr double roundingError = 1e-9;
    const double whole = std::round(number);
    const bool fits = std::abs(number - whole) < roundingError && std::abs(whole) <= std::numeric_limits<int>::max();
    return fits ? std::optional(static_cast<int>(whole)) : std::nullopt;
}

void WorkbookRows::beginSheet(std::string name) {
    m_row = {std::move(name)};
    m_sheetStart = std::ssize(m_rows);
}

void WorkbookRows::beginRow(std::int64_t number, std::int64_t copies, bool hidden) {
    m_row.number = static_cast<int>(std::min<std::int64_t>(number, limits::tableRows + 1));
    m_row.cells.clear();
    m_row.details.clear();
    m_copies = copies;
    m_hidden = hidden;
}

Result<> WorkbookRows::put(std::int64_t column, const ShownText& shown, CellDetail detail) {
    const bool wholeCellStruck = shown.hadStruckText() && trimmed(shown.text()).empty();
    if (wholeCellStruck)
        detail = {.state = CellState::StruckOut};
    else if (shown.text().empty() && !detail.wholeNumber)
        return {};
    if (column >= limits::tableColumns)
        return m_gate.tooManyColumns(m_row);
    const auto index = static_cast<std::size_t>(column);
    if (shown.hadStruckText() && m_struckCells.count++ == 0)
        m_struckCells.first = m_row.place(m_request.fileName, index);
    const std::int64_t newCells = std::max<std::int64_t>(column + 1 - std::ssize(m_row.cells), 0);
    ORBAT_CHECK(m_gate.count(m_row, index, shown.text(), newCells, m_copies));
    setRowCell(m_row, index, shown.text(), detail);
    return {};
}

Result<> WorkbookRows::endRow() {
    if (m_request.cancelled())
        return cancelledFailure();
    if (m_row.blank())
        return {};
    ORBAT_CHECK(m_gate.checkRowNumber(m_row, m_copies));
    if (std::ssize(m_rows) + m_copies > limits::workbookRows)
        return tooManyCards(m_row.place(m_request.fileName), limits::cardsInFile);
    for (std::int64_t copy = 0; copy < m_copies; ++copy) {
        m_rows.push_back(m_row);
        m_rows.back().number += static_cast<int>(copy);
        if (m_hidden && m_hiddenRows.count++ == 0)
            m_hiddenRows.first = m_row.place(m_request.fileName);
    }
    m_row.cells.clear();
    return {};
}

void WorkbookRows::doubtZeroResults(bool othersHaveResults) {
    for (auto row = m_rows.begin() + m_sheetStart; row != m_rows.end(); ++row) {
        for (std::size_t column = 0; column < row->details.size(); ++column) {
            CellState& state = row->details[column].state;
            if (state != CellState::ZeroResult)
                continue;
            if (othersHaveResults) {
                m_request.note({row->place(m_request.fileName, column),
                                msg("Files", "This formula is read as 0, but the file asks to be calculated again.")});
            } else {
                state = CellState::Uncalculated;
            }
        }
    }
}

Result<> WorkbookRows::endSheet() {
    for (const CellRange& range : std::exchange(m_merged, {}))
        ORBAT_CHECK(spread(range));
    return {};
}

/// A merged cell counts for each row that it reaches. A number also counts for each column, while text that runs
/// across columns is said once. Rows with nothing of their own stay blank: they only make their neighbour taller.
Result<> WorkbookRows::spread(const CellRange& range) {
    if (range.firstColumn < 0 || range.firstColumn >= limits::tableColumns)
        return {};
    const auto first = static_cast<std::size_t>(range.firstColumn);
    const auto last = static_cast<std::size_t>(
        std::clamp<std::int64_t>(range.lastColumn, range.firstColumn, limits::tableColumns - 1));
    auto row =
        std::ranges::lower_bound(m_rows.begin() + m_sheetStart, m_rows.end(), range.firstRow, {}, &TableRow::number);
    const bool filled = row != m_rows.end() && row->number == range.firstRow;
    const std::string text(filled ? row->cell(first) : std::string_view());
    CellDetail detail = filled ? row->detail(first) : CellDetail();
    detail.spansColumns = last > first;
    for (; row != m_rows.end() && row->number <= range.lastRow; ++row) {
        for (std::size_t column = first; column <= last; ++column) {
            const bool shows =
                (column == first || detail.wholeNumber) && (!text.empty() || detail.state != CellState::Plain);
            if (!shows && column >= row->cells.size() && column > first)
                break;
            const std::int64_t newCells =
                std::max<std::int64_t>(static_cast<std::int64_t>(column) + 1 - std::ssize(row->cells), 1);
            ORBAT_CHECK(m_gate.count(*row, column, shows ? text : std::string_view(), newCells));
            if (shows || column < row->cells.size())
                setRowCell(*row, column, shows ? text : std::string(), shows ? detail : CellDetail());
        }
    }
    return {};
}

Result<> WorkbookRows::deliver() {
    if (m_struckCells.count > 0)
        m_request.note(
            {m_struckCells.first, msgPlural("Files", "Struck-out text is left out of %n cell(s), from here on.")
                                      .count(m_struckCells.count)});
    if (m_hiddenRows.count > 0)
        m_request.note(
            {m_hiddenRows.first,
             msgPlural("Files", "%n hidden row(s) (is|are) read too, from here on.").count(m_hiddenRows.count),
             msg("Files", "Strike out or delete a row to leave it out.")});
    if (m_request.progress)
        m_request.progress->start(std::ssize(m_rows));
    for (; !m_rows.empty(); m_rows.pop_front()) {
        if (m_request.cancelled())
            return cancelledFailure();
        if (!m_rows.front().blank())
            ORBAT_CHECK(m_request.takeRow(m_rows.front()));
        if (m_request.progress)
            m_request.progress->advance();
    }
    return {};
}

} // namespace orbat
