#include "database/formats/tables/workbook_census.h"

#include "core/support/try.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/tables/xml_skimmer.h"

#include <algorithm>
#include <charconv>

namespace orbat {
namespace {

/// 0 if there is none.
std::int64_t numberIn(std::string_view text) {
    std::int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

int repeatsIn(std::string_view text, int most) {
    return static_cast<int>(std::clamp<std::int64_t>(numberIn(text), 1, most));
}

} // namespace

template <class TakeTag>
Result<> WorkbookCensus::skim(const QString& part, TakeTag takeTag) {
    const TableRequest& request = m_gate.request();
    ORBAT_TRY(const QByteArray bytes, m_zip.read(part, limits::workbookBytes));
    if ((m_unzippedBytes += bytes.size()) > limits::workbookBytes)
        return tooLarge({request.fileName}, limits::workbookBytes);
    for (XmlSkimmer xml(viewOf(bytes)); xml.next();) {
        if (xml.depth() > limits::nesting)
            return tooDeep({m_zip.nameOf(part)});
        ORBAT_CHECK(takeTag(xml));
    }
    return request.progress && request.progress->cancelled() ? cancelledFailure() : Result<>();
}

Result<> WorkbookCensus::takeSharedStrings(const QString& part) {
    return skim(part, [this](const XmlSkimmer& xml) {
        if (xml.name() == "si" && xml.opens())
            m_stringBytes.push_back(0);
        else if (xml.name() == "t" && !m_stringBytes.empty())
            m_stringBytes.back() += static_cast<std::int32_t>(xml.textBytes());
        return Result<>();
    });
}

Result<> WorkbookCensus::takeXlsxSheet(const QString& part, const std::string& name) {
    m_row = {name};
    return skim(part, [this](const XmlSkimmer& xml) { return takeXlsxTag(xml); });
}

Result<> WorkbookCensus::takeOdsContent(const QString& part) {
    return skim(part, [this](const XmlSkimmer& xml) { return takeOdsTag(xml); });
}

Result<> WorkbookCensus::takeXlsxTag(const XmlSkimmer& xml) {
    if (xml.name() == "c") {
        if (xml.opens())
            m_cell = {std::max(m_cell.column + m_cell.copies, columnOfReference(xml.attribute("r"))), 1, 0,
                      xml.attribute("t") == "s"};
        return xml.closes() ? endCell() : Result<>();
    }
    if (xml.name() == "row") {
        if (xml.opens())
            beginRow(std::max<std::int64_t>(numberIn(xml.attribute("r")), m_row.number + 1), 1);
        return xml.closes() ? endRow() : Result<>();
    }
    if (xml.opens() || (xml.name() != "v" && xml.name() != "t"))
        return {};
    if (!m_cell.shared)
        m_cell.bytes += xml.textBytes();
    else if (const auto index = static_cast<std::size_t>(numberIn(xml.text())); index < m_stringBytes.size())
        m_cell.bytes = m_stringBytes[index];
    return {};
}

Result<> WorkbookCensus::takeOdsTag(const XmlSkimmer& xml) {
    if (xml.name() == "table-cell" || xml.name() == "covered-table-cell") {
        if (xml.opens())
            m_cell = {m_cell.column + m_cell.copies,
                      repeatsIn(xml.attribute("number-columns-repeated"), limits::tableColumns + 1)};
        return xml.closes() ? endCell() : Result<>();
    }
    if (xml.name() == "table-row") {
        if (xml.opens())
            beginRow(m_row.number + m_rowCopies, repeatsIn(xml.attribute("number-rows-repeated"), limits::tableRows));
        return xml.closes() ? endRow() : Result<>();
    }
    if (xml.name() == "table" && xml.opens()) {
        m_row = {std::string(xml.attribute("name"))};
        m_rowCopies = 1;
    } else if (xml.name() == "p" || xml.name() == "span") {
        m_cell.bytes += xml.textBytes();
    }
    return {};
}

void WorkbookCensus::beginRow(std::int64_t number, int copies) {
    m_row.number = static_cast<int>(std::min<std::int64_t>(number, limits::tableRows + 1));
    m_rowCopies = copies;
    m_rowCells = m_rowBytes = 0;
    m_cell = {};
}

Result<> WorkbookCensus::endCell() {
    if (m_cell.bytes == 0)
        return {};
    m_rowCells = m_cell.column + m_cell.copies;
    if (m_rowCells > limits::tableColumns)
        return m_gate.tooManyColumns(m_row);
    if (m_cell.bytes > limits::cellBytes)
        return textTooLong(m_row.place(m_gate.request().fileName, static_cast<std::size_t>(m_cell.column)),
                           limits::cellBytes);
    m_rowBytes += m_cell.bytes * m_cell.copies;
    return {};
}

Result<> WorkbookCensus::endRow() {
    if (m_rowCells == 0)
        return {};
    ORBAT_CHECK(m_gate.count(m_row, m_rowCells, m_rowBytes, m_rowCopies));
    if ((m_filledRows += m_rowCopies) > limits::workbookRows)
        return tooManyCards(m_row.place(m_gate.request().fileName), limits::cardsInFile);
    return {};
}

} // namespace orbat
