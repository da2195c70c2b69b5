#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/xml_reader.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/tables/row_gate.h"
#include "database/formats/tables/workbook_census.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <cmath>

namespace orbat {
namespace {

/// Undoes Excel's `_x000A_` spelling of characters.
std::string unescapedCell(const QString& text) {
    static const QRegularExpression escape(QStringLiteral("_x([0-9A-Fa-f]{4})_"));
    QString plain;
    qsizetype copied = 0;
    if (text.contains(u"_x")) {
        for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
            plain += QStringView(text).sliced(copied, match.capturedStart() - copied);
            plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
            copied = match.capturedEnd();
        }
    }
    plain += QStringView(text).sliced(copied);
    return plain.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).remove(QChar(0)).toStdString();
}

/// The runs of an `<si>` or `<is>`, without phonetic hints.
std::string takeRichText(XmlReader& xml) {
    QString text;
    for (const int depth = xml.depth(); xml.nextInside(depth);) {
        if (xml.at(u"t"))
            text += xml.takeText();
        else if (xml.at(u"rPh"))
            xml.takeText();
    }
    return unescapedCell(text);
}

bool isDateCode(QString code) {
    static const QRegularExpression literals(QStringLiteral(R"("[^"]*"|\[[^\]]*\]|\\.)"));
    code = code.left(256).remove(literals).toLower();
    return code.contains(u'd') || code.contains(u'y');
}

class XlsxReader {
public:
    XlsxReader(ZipReader& zip, RowGate& gate) : m_zip(zip), m_gate(gate) {}

    Result<> read() {
        ORBAT_CHECK(
            readPart(QStringLiteral("xl/_rels/workbook.xml.rels"), &XlsxReader::takeRelation, limits::documentBytes));
        ORBAT_CHECK(readPart(QStringLiteral("xl/workbook.xml"), &XlsxReader::takeWorkbookItem, limits::documentBytes));
        const QString strings = QStringLiteral("xl/sharedStrings.xml");
        ORBAT_CHECK(takeCensus(strings));
        if (const QString styles = QStringLiteral("xl/styles.xml"); m_zip.contains(styles))
            ORBAT_CHECK(readPart(styles, &XlsxReader::takeStyles, limits::documentBytes));
        if (m_zip.contains(strings))
            ORBAT_CHECK(readPart(strings, &XlsxReader::takeSharedString, limits::workbookBytes));
        for (const Sheet& sheet : m_sheets) {
            m_row = {sheet.name};
            ORBAT_CHECK(readPart(sheet.part, &XlsxReader::takeRow, limits::workbookBytes));
        }
        return {};
    }

private:
    struct Sheet {
        std::string name;
        QString part;
    };

    Result<> takeCensus(const QString& strings) {
        WorkbookCensus census(m_zip, m_gate.request());
        if (m_zip.contains(strings))
            ORBAT_CHECK(census.takeSharedStrings(strings));
        for (const Sheet& sheet : m_sheets)
            ORBAT_CHECK(census.takeXlsxSheet(sheet.part, sheet.name));
        return {};
    }

    Result<> readPart(const QString& part, Result<> (XlsxReader::*takeElement)(XmlReader&), std::int64_t mostBytes) {
        return m_zip.stream(part, mostBytes, [&](QIODevice& device) {
            XmlReader xml(device, m_zip.nameOf(part));
            Result<> taken;
            while (taken && xml.nextInside(0))
                taken = (this->*takeElement)(xml);
            return taken ? xml.status() : taken;
        });
    }

    Result<> takeRelation(XmlReader& xml) {
        const QString target = xml.attribute(u"Target");
        m_parts.insert(xml.attribute(u"Id"), QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : "xl/" + target));
        return {};
    }

    Result<> takeWorkbookItem(XmlReader& xml) {
        if (xml.at(u"workbookPr") &&
            QStringList{QStringLiteral("1"), QStringLiteral("true")}.contains(xml.attribute(u"date1904")))
            m_epoch = QDate(1904, 1, 1);
        if (xml.at(u"sheet") && !xml.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive)) {
            const QString part = m_parts.value(xml.attribute(u"id"));
            if (!m_listedParts.contains(part.toLower())) // Or one part could be read any number of times.
                m_sheets.push_back({xml.attribute(u"name").toStdString(), part});
            m_listedParts.insert(part.toLower());
        }
        return {};
    }

    Result<> takeSharedString(XmlReader& xml) {
        if (xml.at(u"si") && std::ssize(m_strings) < limits::tableCells)
            m_strings.push_back(takeRichText(xml));
        return {};
    }

    Result<> takeStyles(XmlReader& xml) {
        if (xml.at(u"numFmt") && isDateCode(xml.attribute(u"formatCode")))
            m_dateFormats.insert(xml.attribute(u"numFmtId").toInt());
        if (!xml.at(u"cellXfs"))
            return {};
        for (const int depth = xml.depth(); xml.nextInside(depth);) {
            if (xml.at(u"xf"))
                m_styleIsDate.push_back(m_dateFormats.contains(xml.attribute(u"numFmtId").toInt()));
        }
        return {};
    }

    Result<> takeRow(XmlReader& xml) {
        if (!xml.at(u"row"))
            return {};
        m_row.number =
            std::clamp(xml.attribute(u"r").toInt(), m_row.number + 1, std::max(m_row.number, limits::tableRows) + 1);
        m_row.cells.clear();
        std::int64_t column = -1;
        for (const int depth = xml.depth(); xml.nextInside(depth);) {
            if (!xml.at(u"c"))
                continue;
            column = std::max(column + 1, columnOfReference(viewOf(xml.attribute(u"r").toLatin1())));
            if (Result<> put = m_gate.put(m_row, column, takeCell(xml)); !put)
                return put;
        }
        return xml.status().and_then([&] { return m_gate.pass(m_row); });
    }

    std::string takeCell(XmlReader& xml) const {
        const QString type = xml.attribute(u"t");
        const std::size_t style = type.isEmpty() || type == u"n" ? xml.attribute(u"s").toUInt() : m_styleIsDate.size();
        QString value;
        QString formula;
        std::string inlineText;
        for (const int depth = xml.depth(); xml.nextInside(depth);) {
            if (xml.at(u"v"))
                value = xml.takeText();
            else if (xml.at(u"f"))
                formula = xml.takeText();
            else if (xml.at(u"is"))
                inlineText = takeRichText(xml);
        }
        if (value.isEmpty()) // A formula that no spreadsheet has worked out yet is text.
            return formula.isEmpty() || type == u"str" ? inlineText : '=' + formula.toStdString();
        if (type == u"s")
            return value.toUInt() < m_strings.size() ? m_strings[value.toUInt()] : std::string();
        if (type == u"b")
            return value == u"0" ? "false" : "true";
        if (!type.isEmpty() && type != u"n")
            return unescapedCell(value);
        return style < m_styleIsDate.size() && m_styleIsDate[style] ? shownDate(value) : shownNumber(value);
    }

    [[nodiscard]] std::string shownDate(const QString& stored) const {
        constexpr double lastDay = 2'958'465;
        constexpr qint64 secondsADay = 86'400;
        const double days = stored.toDouble();
        if (!(days >= 1 && days <= lastDay))
            return shownNumber(stored);
        const QDateTime moment = m_epoch.startOfDay(Qt::UTC).addSecs(std::llround(days * secondsADay));
        const bool wholeDay = moment.time() == QTime(0, 0);
        return moment.toString(wholeDay ? u"yyyy-MM-dd" : u"yyyy-MM-dd hh:mm:ss").toStdString();
    }

    ZipReader& m_zip;
    RowGate& m_gate;
    QHash<QString, QString> m_parts;
    QSet<QString> m_listedParts;
    std::vector<Sheet> m_sheets;
    std::vector<std::string> m_strings;
    QSet<int> m_dateFormats{14, 15, 16, 17, 22}; // The built-in ones.
    std::vector<bool> m_styleIsDate;
    QDate m_epoch{1899, 12, 30};
    TableRow m_row;
};

} // namespace

std::int64_t columnOfReference(std::string_view reference) {
    std::int64_t column = 0;
    for (const char letter : reference.substr(0, 4)) {
        if (letter >= 'A' && letter <= 'Z')
            column = column * 26 + (letter - 'A' + 1);
    }
    return column - 1;
}

Result<> readXlsx(ZipReader& zip, RowGate& gate) {
    return XlsxReader(zip, gate).read();
}

} // namespace orbat
