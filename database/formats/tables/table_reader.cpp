#include "database/formats/tables/table_reader.h"

#include "core/cards/fields/typed_text.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "core/text/spelling.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/tables/workbook_parts.h"
#include "database/formats/tables/workbook_rows.h"

#include <QStringEncoder>

#include <algorithm>

namespace orbat {

bool TableRow::blank() const {
    return std::ranges::all_of(cells, [](const std::string& text) { return trimmed(text).empty(); });
}

std::string TableRow::numberCell(std::size_t column) const {
    const std::optional<int> stored = detail(column).wholeNumber;
    return stored && parseWholeNumber(cell(column)) != stored ? std::to_string(*stored) : withoutExponent(cell(column));
}

Result<> TableRow::checkCell(std::size_t column, const std::string& fileName) const {
    if (detail(column).state == CellState::Error)
        return fail(place(fileName, column), msg("Files", "The cell shows the error %1.").arg(excerpt(cell(column))),
                    msg("Files", "Mend its formula, or type its value."));
    if (detail(column).state == CellState::Uncalculated)
        return fail(place(fileName, column), msg("Files", "This formula has not been calculated yet."),
                    msg("Files", "Open the file in a spreadsheet program, recalculate it and save it."));
    return {};
}

void TableRequest::note(Problem problem) const {
    if (notes != nullptr && std::ssize(*notes) < limits::problemsReported)
        notes->push_back(std::move(problem));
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

Failure unknownSpreadsheet(const std::string& fileName) {
    return fail({fileName}, msg("Files", "Orbat cannot read this kind of spreadsheet."),
                msg("Files", "Save it as xlsx, ods or CSV."));
}

Result<> readTable(QByteArray bytes, const TableRequest& request) {
    if (bytes.startsWith("\xD0\xCF\x11\xE0")) { // The container of an .xls, and of an encrypted .xlsx.
        const QByteArray encrypted = QStringEncoder(QStringEncoder::Utf16LE)(u"EncryptedPackage");
        return bytes.contains(encrypted) ? lockedByPassword(request.fileName) : unknownSpreadsheet(request.fileName);
    }
    if (!looksLikeZip(bytes)) {
        ORBAT_TRY(const std::string text, decodeText(viewOf(bytes), request.fileName, request.encoding));
        bytes = {}; // Only one copy of a large file stays in memory.
        return readDelimited(text, request);
    }
    ORBAT_TRY(ZipReader zip, ZipReader::open(bytes, request.fileName, request.encoding));
    WorkbookParts parts(zip, request.fileName, request.mostXmlBytes);
    WorkbookRows rows(request);
    const bool isOds = zip.contains(QStringLiteral("content.xml")) || zip.contains(QStringLiteral("encrypted-package"));
    ORBAT_CHECK(isOds ? readOds(parts, rows) : readXlsx(parts, rows));
    return rows.deliver();
}

} // namespace orbat
