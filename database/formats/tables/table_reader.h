#pragma once

#include "core/support/progress.h"
#include "core/text/problem.h"
#include "database/formats/io/limits.h"

#include <QByteArray>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace orbat {

enum class CellState : std::uint8_t {
    Plain,
    StruckOut,    // All of it, so its text is empty.
    Error,        // Its text is the error, such as "#N/A".
    Uncalculated, // A formula with no stored result.
    ZeroResult,   // A formula whose stored result is 0. It counts as plain.
};

/// What a workbook knows of a cell besides the text that it shows.
struct CellDetail {
    CellState state = CellState::Plain;
    bool spansColumns = false;
    std::optional<int> wholeNumber{}; // The stored value, which a format may show as "3 VP" or not at all.
};

struct TableRow {
    std::string sheet{};               // Empty for delimited text.
    int number = 0;                    // As a spreadsheet shows it.
    std::vector<std::string> cells{};  // As they look in the spreadsheet.
    std::vector<CellDetail> details{}; // One for each cell; none for delimited text.

    [[nodiscard]] bool blank() const;
    /// Empty past the row's end.
    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
    [[nodiscard]] CellDetail detail(std::size_t column) const {
        return column < details.size() ? details[column] : CellDetail();
    }
    /// The cell for a column that holds whole numbers: "3" where it shows "3 VP" or "3.00E+00".
    [[nodiscard]] std::string numberCell(std::size_t column) const;
    /// Fails for a cell that is in error or not yet calculated.
    [[nodiscard]] Result<> checkCell(std::size_t column, const std::string& fileName) const;
    [[nodiscard]] Location place(const std::string& fileName) const { return {fileName, number, 0, true, sheet}; }
    [[nodiscard]] Location place(const std::string& fileName, std::size_t column) const {
        return {fileName, number, static_cast<int>(column) + 1, true, sheet};
    }
};

using HeadingTest = std::function<bool(std::string_view cell)>;

/// How far down a sheet its header may be.
inline constexpr int headerSearchRows = 50;

struct TableRequest {
    std::string fileName;
    /// The headings that the caller expects settle which separator a text uses.
    HeadingTest isHeading;
    /// Gets each row that is not blank; a failure stops the reading.
    std::function<Result<>(const TableRow&)> takeRow;
    Progress* progress = nullptr;
    /// The code page of delimited text that is not Unicode; see `decodeText`.
    std::string encoding{};
    /// Receives what was guessed or left out.
    Problems* notes = nullptr;
    /// Of a workbook, unzipped. A quick look sets a lower limit.
    std::int64_t mostXmlBytes = limits::workbookBytes;

    [[nodiscard]] bool cancelled() const { return progress != nullptr && progress->cancelled(); }
    void note(Problem problem) const;
};

/// Gives the rows of xlsx, ods or delimited text, told apart by content. Hidden sheets are left out.
Result<> readTable(QByteArray bytes, const TableRequest& request);

/// The same for decoded text separated by commas, semicolons, tabs or bars, or as a `sep=` line says.
Result<> readDelimited(std::string_view text, const TableRequest& request);

/// "2" for "2.00E+00", which is how a cell in scientific format is saved. Other text stays as it is.
std::string withoutExponent(std::string_view cell);

/// The label of a row that only adds up those above it.
bool isTotalLabel(std::string_view cell);

} // namespace orbat
