#include "database/formats/tables/table_writer.h"

#include "core/text/folding.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/tables/formula_guard.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <xlsxwriter.h>

#include <algorithm>
#include <charconv>
#include <optional>

namespace orbat {
namespace {

void appendRecord(QByteArray& out, const std::vector<std::string>& cells, char separator) {
    for (const std::string& cell : cells) {
        // Any separator is quoted, since a spreadsheet may split on another one than ours.
        const bool quoted =
            cell.find_first_of("\",;\t\n\r") != std::string::npos || trimmed(cell).size() != cell.size();
        if (quoted)
            out += '"';
        if (needsFormulaGuard(cell))
            out += '\'';
        for (const char character : cell)
            out.append(character == '"' ? 2 : 1, character);
        if (quoted)
            out += '"';
        out += &cell == &cells.back() ? '\n' : separator;
    }
}

/// Only text that a number would turn back into: "007" stays text.
std::optional<int> plainInteger(const std::string& text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::to_string(number) == text ? std::optional(number) : std::nullopt;
}

/// Protects text that Excel would take for its `_x000A_` spelling of a character.
std::string escapedCell(const std::string& text) {
    static const QRegularExpression lookalike(QStringLiteral("_(?=x[0-9A-Fa-f]{4}_)"));
    if (text.find("_x") == std::string::npos)
        return text;
    return QString::fromStdString(text).replace(lookalike, QStringLiteral("_x005F_")).toStdString();
}

Result<> fillWorkbook(lxw_workbook* workbook, const TableSource& table, const std::string& fileName) {
    constexpr std::size_t widestColumn = 48;
    lxw_worksheet* sheet = workbook_add_worksheet(workbook, nullptr);
    if (!sheet)
        return fail({fileName},
                    msg("Files", "The file cannot be written: %1.").arg(lxw_strerror(LXW_ERROR_CREATING_TMPFILE)));
    lxw_format* bold = workbook_add_format(workbook);
    format_set_bold(bold);
    lxw_format* text = workbook_add_format(workbook);
    format_set_num_format(text, "@"); // So that it stays text when it is edited, too.

    std::vector<std::size_t> widths(table.header.size());
    for (lxw_row_t row = 0; row <= table.rows; ++row) {
        const std::vector<std::string> cells = row == 0 ? table.header : table.row(row - 1);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::string& cell = cells[index];
            if (cell.empty())
                continue;
            const auto column = static_cast<lxw_col_t>(index);
            widths[index] = std::clamp(cell.size(), widths[index], widestColumn);
            lxw_format* format = row == 0 ? bold : needsFormulaGuard(cell) ? text : nullptr;
            const std::optional<int> number = plainInteger(cell);
            const lxw_error error = number
                                        ? worksheet_write_number(sheet, row, column, *number, format)
                                        : worksheet_write_string(sheet, row, column, escapedCell(cell).c_str(), format);
            if (error != LXW_NO_ERROR) {
                return fail({fileName, static_cast<int>(row) + 1, column + 1, true},
                            msg("Files", "The file cannot be written: %1.").arg(lxw_strerror(error)));
            }
        }
    }
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const auto column = static_cast<lxw_col_t>(index);
        worksheet_set_column(sheet, column, column, static_cast<double>(widths[index] + 3), nullptr);
    }
    worksheet_freeze_panes(sheet, 1, 0);
    return {};
}

} // namespace

QByteArray delimitedBytes(const TableSource& table, char separator) {
    QByteArray out;
    appendRecord(out, table.header, separator);
    for (std::size_t row = 0; row < table.rows; ++row)
        appendRecord(out, table.row(row), separator);
    if (std::ranges::any_of(viewOf(out), [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; }))
        out.prepend("\xEF\xBB\xBF");
    return out;
}

Result<QByteArray> xlsxBytes(const TableSource& table, const std::string& fileName) {
    // The library writes only to a path, and not atomically.
    const QTemporaryDir scratch;
    const QString path = scratch.filePath(QStringLiteral("table.xlsx"));
    lxw_workbook* workbook = scratch.isValid() ? workbook_new(path.toUtf8().constData()) : nullptr;
    if (!workbook)
        return fail({fileName},
                    msg("Files", "The file cannot be written: %1.").arg(scratch.errorString().toStdString()));
    lxw_doc_properties properties{};
    properties.created = 946'684'800; // A fixed day, so that the same table gives the same bytes.
    workbook_set_properties(workbook, &properties);

    const Result<> filled = fillWorkbook(workbook, table, fileName);
    const lxw_error closed = workbook_close(workbook);
    if (!filled)
        return fail(filled.error());
    if (closed != LXW_NO_ERROR)
        return fail({fileName}, msg("Files", "The file cannot be written: %1.").arg(lxw_strerror(closed)));
    return readFile(path, limits::cardFileBytes);
}

} // namespace orbat
