#include "database/formats/tables/table_writer.h"

#include "core/text/folding.h"
#include "database/formats/io/text_file.h"
#include "database/formats/tables/formula_guard.h"

#include <algorithm>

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

} // namespace orbat
