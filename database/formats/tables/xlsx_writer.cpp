// libxlsxwriter cannot do this job: it calls minizip's functions, and QuaZip exports others under the same names.

#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/tables/formula_guard.h"
#include "database/formats/tables/table_writer.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace orbat {
namespace {

constexpr const char* spreadsheetSchema = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
constexpr const char* relationSchema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// In the order of `cellXfs`. `Text` keeps what looks like a formula text when it is edited, too.
enum class CellStyle : std::uint8_t { Plain, Heading, Text };

QByteArray xmlPart(const QByteArray& root, const QByteArray& schema, const QByteArray& content) {
    return R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
           "\n<" +
           root + " xmlns=\"" + schema + "\">" + content + "</" + root + '>';
}

QByteArray relationsPart(std::initializer_list<std::pair<QByteArray, QByteArray>> relations) {
    QByteArray content;
    for (const auto& [type, target] : relations)
        content += "<Relationship Id=\"" + type + "\" Type=\"" + relationSchema + '/' + type + "\" Target=\"" + target +
                   "\"/>";
    return xmlPart("Relationships", "http://schemas.openxmlformats.org/package/2006/relationships", content);
}

std::map<QString, QByteArray> workbookParts(const QByteArray& sheet) {
    const auto partType = [](const QByteArray& part, const QByteArray& type) {
        return "<Override PartName=\"/xl/" + part +
               ".xml\" ContentType=\"application/vnd.openxmlformats-officedocument.spreadsheetml." + type + "+xml\"/>";
    };
    return {
        {"[Content_Types].xml",
         xmlPart("Types", "http://schemas.openxmlformats.org/package/2006/content-types",
                 R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
                 R"(<Default Extension="xml" ContentType="application/xml"/>)" +
                     partType("workbook", "sheet.main") + partType("worksheets/sheet1", "worksheet") +
                     partType("styles", "styles"))},
        {"_rels/.rels", relationsPart({{"officeDocument", "xl/workbook.xml"}})},
        {"xl/_rels/workbook.xml.rels",
         relationsPart({{"worksheet", "worksheets/sheet1.xml"}, {"styles", "styles.xml"}})},
        {"xl/workbook.xml",
         xmlPart("workbook", spreadsheetSchema,
                 R"(<bookViews><workbookView/></bookViews><sheets><sheet name="Cards" sheetId="1" xmlns:r=")" +
                     QByteArray(relationSchema) + R"(" r:id="worksheet"/></sheets>)")},
        {"xl/styles.xml",
         xmlPart("styleSheet", spreadsheetSchema,
                 R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
                 R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
                 R"(<fills count="2"><fill><patternFill patternType="none"/></fill>)"
                 R"(<fill><patternFill patternType="gray125"/></fill></fills>)"
                 R"(<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>)"
                 R"(<cellXfs count="3"><xf numFmtId="0" fontId="0" xfId="0"/>)"
                 R"(<xf numFmtId="0" fontId="1" xfId="0" applyFont="1"/>)"
                 R"(<xf numFmtId="49" fontId="0" xfId="0" applyNumberFormat="1"/></cellXfs>)"
                 R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)")},
        {"xl/worksheets/sheet1.xml", xmlPart("worksheet", spreadsheetSchema, sheet)}};
}

/// Only text that a number would turn back into: "007" stays text.
bool isPlainInteger(const std::string& text) {
    int number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return std::to_string(number) == text;
}

/// Excel spells what XML cannot hold as `_x000D_`, and so must escape text that already looks like that.
QByteArray escapedCell(const std::string& cell) {
    static const QRegularExpression special(
        QStringLiteral(R"(_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0B-\x1F\x{FFFE}\x{FFFF}])"));
    constexpr qsizetype escapeLength = 7;
    QString text = QString::fromStdString(cell).toHtmlEscaped();
    for (qsizetype at = text.indexOf(special); at >= 0; at = text.indexOf(special, at + escapeLength))
        text.replace(at, 1, QString::asprintf("_x%04X_", text[at].unicode()));
    return text.toUtf8();
}

void appendCell(QByteArray& xml, const std::string& reference, const std::string& text, CellStyle style) {
    xml.append("<c r=\"").append(reference.c_str());
    if (style != CellStyle::Plain)
        xml.append("\" s=\"").append(QByteArray::number(static_cast<int>(style)));
    if (isPlainInteger(text))
        xml.append("\"><v>").append(text.c_str()).append("</v></c>");
    else
        xml.append(R"(" t="inlineStr"><is><t xml:space="preserve">)").append(escapedCell(text)).append("</t></is></c>");
}

} // namespace

Result<QByteArray> xlsxBytes(const TableSource& table, const std::string& fileName) {
    constexpr int mostCharacters = 32'767; // Excel's limit for a cell.
    constexpr std::size_t widestColumn = 48;
    std::vector<std::size_t> widths(table.header.size());
    QByteArray rows;
    for (int row = 1; static_cast<std::size_t>(row) <= table.rows + 1; ++row) {
        const std::vector<std::string> cells = row == 1 ? table.header : table.row(static_cast<std::size_t>(row) - 2);
        rows.append("<row r=\"").append(QByteArray::number(row)).append("\">");
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::string& cell = cells[index];
            const int column = static_cast<int>(index) + 1;
            if (std::ssize(cell) > mostCharacters && QString::fromStdString(cell).size() > mostCharacters)
                return fail({fileName, row, column, true},
                            msg("Files", "The text is longer than the limit of %1 characters.").arg(mostCharacters));
            widths[index] = std::clamp(cell.size(), widths[index], widestColumn);
            if (!cell.empty())
                appendCell(rows, columnLetters(column) + std::to_string(row), cell,
                           row == 1                  ? CellStyle::Heading
                           : needsFormulaGuard(cell) ? CellStyle::Text
                                                     : CellStyle::Plain);
        }
        rows.append("</row>");
        if (rows.size() > limits::workbookBytes - limits::mebibyte) // Leaving room for the other parts.
            return tooLarge({fileName}, limits::workbookBytes);
    }
    constexpr int otherElements = 2 * limits::tableColumns; // The columns' widths, and the other parts.
    if (rows.count('<') - rows.count("</") > limits::workbookElements - otherElements)
        return tooManyElements(fileName);
    QByteArray top =
        R"(<sheetViews><sheetView workbookViewId="0">)"
        R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>)";
    for (std::size_t index = 0; index < widths.size(); ++index)
        top += QStringLiteral(R"(<col min="%1" max="%1" width="%2" customWidth="1"/>)")
                   .arg(index + 1)
                   .arg(widths[index] + 3)
                   .toUtf8();
    return zipFiles(workbookParts(rows.prepend(top + "</cols><sheetData>").append("</sheetData>")));
}

} // namespace orbat
