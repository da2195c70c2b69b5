#pragma once

#include "core/support/progress.h"
#include "core/text/problem.h"

#include <QByteArray>

#include <functional>
#include <string>
#include <vector>

namespace orbat {

struct TableRow {
    std::string sheet{}; // Empty for delimited text.
    int number = 0;      // As a spreadsheet shows it.
    std::vector<std::string> cells{};

    [[nodiscard]] bool blank() const;
    /// Empty past the row's end.
    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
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
};

/// Streams the rows of xlsx, ods or delimited text, told apart by content. Hidden sheets are left out.
Result<> readTable(QByteArray bytes, const TableRequest& request);

/// The same for decoded text separated by commas, semicolons, tabs or bars, or as a `sep=` line says.
Result<> readDelimited(std::string_view text, const TableRequest& request);

/// "2" for "2.00E+00", which is how a cell in scientific format is saved. Other text stays as it is.
std::string withoutExponent(std::string_view cell);

/// The label of a row that only adds up those above it.
bool isTotalLabel(std::string_view cell);

} // namespace orbat
