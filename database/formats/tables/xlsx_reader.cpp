#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/tables/workbook_parts.h"
#include "database/formats/tables/workbook_rows.h"
#include "database/formats/tables/xlsx_outline.h"

#include <QDateTime>

#include <algorithm>
#include <charconv>

namespace orbat {
namespace {

/// Undoes Excel's `_x000A_` spelling of characters. A line break keeps only its LF.
std::string unescapedCell(std::string text) {
    constexpr qsizetype length = std::string_view("_x000A_").size();
    if (text.find("_x") == std::string::npos && text.find('\r') == std::string::npos)
        return text;
    const auto isHexDigit = [](QChar digit) { return QStringView(u"0123456789ABCDEFabcdef").contains(digit); };
    const QString escaped = QString::fromStdString(text);
    QString plain;
    for (qsizetype at = 0; at < escaped.size();) {
        const QStringView next = QStringView(escaped).mid(at, length);
        const bool isEscape = next.size() == length && next.startsWith(u"_x") && next.endsWith(u'_') &&
                              std::all_of(next.begin() + 2, next.end() - 1, isHexDigit);
        plain += isEscape ? QChar(next.mid(2, 4).toUShort(nullptr, 16)) : next.front();
        at += isEscape ? length : 1;
    }
    return plain.replace(QStringLiteral("\r\n"), QStringLiteral("\n")).remove(QChar(0)).toStdString();
}

/// "AB12" gives row 12 and column 27. A part that is missing gives 0 or -1.
std::pair<std::int64_t, std::int64_t> rowAndColumnOf(std::string_view reference) {
    std::int64_t column = 0;
    std::int64_t row = 0;
    for (const char character : reference.substr(0, 12)) {
        if (character >= 'A' && character <= 'Z')
            column = column * 26 + (character - 'A' + 1);
        else if (character >= '0' && character <= '9')
            row = row * 10 + (character - '0');
    }
    return {row, column - 1};
}

/// The shared strings and the sheets spell text alike, so one visitor walks both.
class XlsxReader {
public:
    XlsxReader(const XlsxOutline& outline, WorkbookRows& rows) : m_outline(outline), m_rows(rows) {}

    Result<> read(WorkbookParts& parts) {
        const XmlVisitor visitor{[this](const XmlTag& tag) { return open(tag); },
                                 [this](std::string_view text) { m_characters += text; },
                                 [this](std::string_view name) { return close(name); }};
        if (parts.contains(m_outline.sharedStringsPart))
            ORBAT_CHECK(parts.walk(m_outline.sharedStringsPart, limits::workbookBytes, visitor));
        for (const XlsxOutline::Sheet& sheet : m_outline.sheets) {
            m_rows.beginSheet(sheet.name);
            m_row = 0;
            m_hasResults = false;
            ORBAT_CHECK(parts.walk(sheet.part, limits::workbookBytes, visitor));
            if (m_outline.asksToBeCalculated)
                m_rows.doubtZeroResults(m_hasResults);
            ORBAT_CHECK(m_rows.endSheet());
        }
        return {};
    }

private:
    struct Cell {
        std::string type{};
        XlsxOutline::Style style{};
        std::optional<std::string> value{};
        std::optional<std::string> formula{};
    };

    bool open(const XmlTag& tag) {
        m_characters.clear();
        if (tag.name == "c") {
            m_column = std::max(m_column + 1, rowAndColumnOf(tag["r"]).second);
            const auto style = static_cast<std::size_t>(tag.number("s"));
            m_cell = {std::string(tag["t"]),
                      style < m_outline.styles.size() ? m_outline.styles[style] : XlsxOutline::Style()};
            m_text = {};
        } else if (tag.name == "row") {
            m_row = std::clamp<std::int64_t>(tag.number("r"), m_row + 1, m_row + 1 + limits::tableRows);
            m_column = -1;
            m_rows.beginRow(m_row, 1, tag.flag("hidden"));
        } else if (tag.name == "rPr" || strikesOut(tag)) {
            m_runIsStruck = strikesOut(tag);
        } else if (tag.name == "mergeCell") {
            const std::string_view range = tag["ref"];
            const auto [firstRow, firstColumn] = rowAndColumnOf(range.substr(0, range.find(':')));
            const auto [lastRow, lastColumn] = rowAndColumnOf(range.substr(range.find(':') + 1));
            m_rows.merge({firstRow, firstColumn, lastRow, lastColumn});
        }
        return tag.name != "rPh" && tag.name != "extLst" && tag.name != "AlternateContent"; // Phonetic hints, controls.
    }

    Result<> close(std::string_view name) {
        if (name == "c")
            return endCell();
        if (name == "row")
            return m_rows.endRow();
        if (name == "t") {
            m_text.add(unescapedCell(m_characters), m_runIsStruck);
        } else if (name == "r") {
            m_runIsStruck.reset();
        } else if (name == "v") {
            m_cell.value = m_characters;
        } else if (name == "f") {
            m_cell.formula = m_characters;
        } else if (name == "si") {
            m_shared.push_back(std::exchange(m_text, {}));
        }
        m_characters.clear();
        return {};
    }

    Result<> endCell() {
        const std::string value = m_cell.value.value_or(std::string());
        if (m_cell.type == "s" || !m_text.empty()) {
            std::size_t index = m_shared.size();
            if (m_cell.type == "s")
                std::from_chars(value.data(), value.data() + value.size(), index);
            const RichText& text = index < m_shared.size() ? m_shared[index] : m_text;
            return m_rows.put(m_column, text.shown(m_cell.style.struck), {});
        }
        CellDetail detail;
        ShownText shown;
        shown.add(lookOf(value, detail), m_cell.style.struck);
        if (m_cell.formula && detail.state == CellState::Plain) {
            m_hasResults = m_hasResults || (value != "0" && !value.empty());
            detail.state = value == "0" ? CellState::ZeroResult : CellState::Plain;
        }
        return m_rows.put(m_column, shown, detail);
    }

    /// Of a cell that has no rich text.
    std::string lookOf(const std::string& value, CellDetail& detail) const {
        const std::string& type = m_cell.type;
        if (value.empty() && m_cell.formula && !(type == "str" && m_cell.value)) { // A formula may give empty text.
            detail.state = CellState::Uncalculated;
            return '=' + *m_cell.formula;
        }
        if (type == "e")
            detail.state = CellState::Error;
        if (type == "b" && !value.empty())
            return value == "0" || value == "false" ? "false" : "true";
        static const NumberFormat general;
        const auto found = m_outline.formats.find(m_cell.style.format);
        const NumberFormat& format = found == m_outline.formats.end() ? general : found->second;
        if (type == "d")
            return lookOfIsoDate(value, format);
        bool isNumber = false;
        const double number = type.empty() || type == "n" ? QByteArrayView(value).toDouble(&isNumber) : 0;
        if (!isNumber)
            return unescapedCell(value);
        if (format.showsAmount())
            detail.wholeNumber = asWholeNumber(number);
        return format.show(number, m_outline.epoch);
    }

    [[nodiscard]] std::string lookOfIsoDate(const std::string& value, const NumberFormat& format) const {
        constexpr double millisecondsADay = 86'400'000;
        const QString text = QString::fromStdString(value);
        const QDate date = QDate::fromString(text.section(u'T', 0, 0), Qt::ISODate);
        const int time =
            QTime::fromString(text.section(u'T', -1).remove(u'Z'), Qt::ISODateWithMs).msecsSinceStartOfDay();
        if (format.showsAmount())
            return value.substr(0, time == 0 ? value.find('T') : value.size());
        return format.show(static_cast<double>(m_outline.epoch.daysTo(date)) + time / millisecondsADay,
                           m_outline.epoch);
    }

    const XlsxOutline& m_outline;
    WorkbookRows& m_rows;
    std::deque<RichText> m_shared;
    std::string m_characters; // Since the last tag.
    RichText m_text;
    std::optional<bool> m_runIsStruck; // None if the run has no font of its own.
    Cell m_cell;
    std::int64_t m_row = 0;
    std::int64_t m_column = -1;
    bool m_hasResults = false; // Some formula of the sheet has a result that is not 0.
};

} // namespace

Result<> readXlsx(WorkbookParts& parts, WorkbookRows& rows) {
    ORBAT_TRY(const XlsxOutline outline, readXlsxOutline(parts));
    if (outline.sheets.empty())
        return unknownSpreadsheet(parts.fileName());
    return XlsxReader(outline, rows).read(parts);
}

} // namespace orbat
