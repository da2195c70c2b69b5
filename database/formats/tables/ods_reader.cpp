#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/xml_reader.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/tables/row_gate.h"
#include "database/formats/tables/workbook_census.h"

#include <QSet>

#include <algorithm>

namespace orbat {
namespace {

int repeatCount(const XmlReader& xml, QStringView attribute, int most) {
    return static_cast<int>(std::clamp<qlonglong>(xml.attribute(attribute).toLongLong(), 1, most));
}

/// A cell's paragraphs, one a line, without its comments.
std::string takeParagraphs(XmlReader& xml) {
    QString text;
    int paragraphs = 0;
    const int cellDepth = xml.depth();
    while (xml.depth() >= cellDepth && xml.next()) {
        if (text.size() > limits::cellBytes)
            continue; // Enough for the row to be refused.
        if (xml.at(u"annotation") || xml.at(u"frame"))
            xml.takeText();
        else if ((xml.at(u"p") && paragraphs++ > 0) || xml.at(u"line-break"))
            text += u'\n';
        else if (xml.at(u"s"))
            text += QString(repeatCount(xml, u"c", limits::cellBytes), u' ');
        else if (xml.at(u"tab"))
            text += u'\t';
        else if (xml.token().isCharacters() && xml.depth() > cellDepth)
            text += xml.token().text();
    }
    return text.toStdString();
}

/// The value rather than its look, which depends on the writer's locale.
std::string takeOdsCell(XmlReader& xml) {
    const QString type = xml.attribute(u"value-type");
    const QString stored = xml.attribute(type == u"boolean" ? u"boolean-value"
                                         : type == u"date"  ? u"date-value"
                                                            : u"value");
    std::string shown = takeParagraphs(xml);
    if (stored.isEmpty() || type == u"string" || type == u"percentage" || type == u"currency")
        return shown;
    return shownNumber(stored);
}

Result<> takeOdsRow(XmlReader& xml, TableRow& row, RowGate& gate) {
    const int copies = repeatCount(xml, u"number-rows-repeated", limits::tableRows);
    const int before = std::min(row.number, limits::tableRows);
    row.number = before + 1;
    row.cells.clear();
    std::int64_t column = 0;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        const int width = repeatCount(xml, u"number-columns-repeated", limits::tableColumns + 1);
        const std::string text = takeOdsCell(xml);
        for (int i = 0; i < width && !text.empty(); ++i) {
            if (Result<> put = gate.put(row, column + i, text); !put)
                return put;
        }
        column += width;
    }
    Result<> passed = xml.status().and_then([&] { return row.blank() ? Result<>() : gate.pass(row, copies); });
    row.number = before + copies;
    return passed;
}

Result<> readOdsContent(XmlReader& xml, RowGate& gate) {
    QSet<QString> hiddenStyles;
    QString style;
    TableRow row;
    while (xml.nextInside(0)) {
        if (xml.at(u"style")) {
            style = xml.attribute(u"name");
        } else if (xml.at(u"table-properties") && xml.attribute(u"display") == u"false") {
            hiddenStyles.insert(style);
        } else if (xml.at(u"table")) {
            row = {xml.attribute(u"name").toStdString()};
            if (hiddenStyles.contains(xml.attribute(u"style-name")))
                xml.takeText();
        } else if (xml.at(u"table-row")) {
            if (Result<> taken = takeOdsRow(xml, row, gate); !taken)
                return taken;
        }
    }
    return xml.status();
}

} // namespace

Result<> readOds(ZipReader& zip, RowGate& gate) {
    const QString part = QStringLiteral("content.xml");
    ORBAT_CHECK(WorkbookCensus(zip, gate.request()).takeOdsContent(part));
    return zip.stream(part, limits::workbookBytes, [&](QIODevice& device) {
        XmlReader xml(device, zip.nameOf(part));
        return readOdsContent(xml, gate);
    });
}

} // namespace orbat
