#include "database/formats/tables/table_reader.h"

#include "core/support/try.h"
#include "core/text/folding.h"
#include "core/text/spelling.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/tables/row_gate.h"

#include <algorithm>

namespace orbat {

bool TableRow::blank() const {
    return std::ranges::all_of(cells, [](const std::string& text) { return trimmed(text).empty(); });
}

Failure RowGate::tooManyColumns(const TableRow& row) const {
    return fail(row.place(m_request.fileName),
                msg("Files", "There are more than %1 columns, which is the limit.").arg(limits::tableColumns));
}

Result<> RowGate::put(TableRow& row, std::int64_t column, std::string text) {
    if (text.empty())
        return {};
    if (column < 0 || column >= limits::tableColumns)
        return tooManyColumns(row);
    const auto index = static_cast<std::size_t>(column);
    row.cells.resize(std::max(row.cells.size(), index + 1));
    row.cells[index] = std::move(text);
    return {};
}

Result<> RowGate::count(const TableRow& row, std::int64_t cells, std::int64_t bytes, int copies) {
    m_bytes += bytes * copies;
    m_cells += cells * copies;
    if (m_bytes > limits::cardFileBytes)
        return tooLarge({m_request.fileName}, limits::cardFileBytes);
    if (row.number + copies - 1 > limits::tableRows || m_cells > limits::tableCells) {
        return fail(row.place(m_request.fileName), msg("Files", "The table is past the limit of %1 rows or %2 cells.")
                                                       .arg(limits::tableRows)
                                                       .arg(limits::tableCells));
    }
    return {};
}

Result<> RowGate::pass(TableRow& row, int copies) {
    const auto cancelled = [this] { return m_request.progress && m_request.progress->cancelled(); };
    if (cancelled())
        return cancelledFailure();
    if (row.number <= limits::tableRows && row.blank())
        return {};
    std::int64_t bytes = 0;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (std::ssize(row.cells[column]) > limits::cellBytes)
            return textTooLong(row.place(m_request.fileName, column), limits::cellBytes);
        bytes += std::ssize(row.cells[column]);
    }
    ORBAT_CHECK(count(row, std::ssize(row.cells), bytes, copies));
    Result<> taken = m_request.takeRow(row);
    for (int copy = 1; taken && copy < copies; ++copy) {
        ++row.number;
        taken = cancelled() ? cancelledFailure() : m_request.takeRow(row);
    }
    return taken;
}

std::string shownNumber(const QString& stored) {
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    return (isNumber ? QString::number(number, 'g', 15) : stored).toStdString();
}

std::string withoutExponent(std::string_view cell) {
    const std::string text(cell);
    if (text.find("E+") == std::string::npos && text.find("e+") == std::string::npos)
        return text;
    bool isNumber = false;
    const double number = QString::fromStdString(text).replace(u',', u'.').toDouble(&isNumber);
    return isNumber ? QString::number(number, 'g', 15).toStdString() : text;
}

bool isTotalLabel(std::string_view cell) {
    static constexpr auto labels = spellings("total", "totals", "sum", "summe", "gesamt", "razem", "suma", "итого");
    return std::ranges::find(labels, slug(cell)) != labels.end();
}

Result<> readTable(QByteArray bytes, const TableRequest& request) {
    const Message saveAnew = msg("Files", "Save it as xlsx, ods or CSV, without a password.");
    const Message unknown = msg("Files", "Orbat cannot read this kind of spreadsheet.");
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) // The container of .xls, and of encrypted .xlsx.
        return fail({request.fileName}, unknown, saveAnew);
    if (!looksLikeZip(bytes)) {
        return decodeText(viewOf(bytes), request.fileName, request.encoding).and_then([&](const std::string& text) {
            bytes = {}; // Only one copy of a large file stays in memory.
            return readDelimited(text, request);
        });
    }
    Result<ZipReader> zip = ZipReader::open(bytes, request.fileName);
    if (!zip)
        return fail(zip.error());
    RowGate gate(request);
    if (zip->contains(QStringLiteral("xl/workbook.xml")))
        return readXlsx(*zip, gate);
    if (zip->contains(QStringLiteral("content.xml")))
        return readOds(*zip, gate);
    return fail({request.fileName}, unknown, saveAnew);
}

} // namespace orbat
