#pragma once

#include "database/formats/tables/row_gate.h"

namespace orbat {

class XmlSkimmer;

/// Holds a workbook to the limits before it is read. Reading a large one takes many seconds, and what is past a limit
/// may come last. Where the XML is unusual it counts too little, and leaves the refusal to the reader.
class WorkbookCensus {
public:
    WorkbookCensus(ZipReader& zip, const TableRequest& request) : m_zip(zip), m_gate(request) {}

    /// Before the sheets that refer to them.
    Result<> takeSharedStrings(const QString& part);
    Result<> takeXlsxSheet(const QString& part, const std::string& name);
    Result<> takeOdsContent(const QString& part);

private:
    template <class TakeTag>
    Result<> skim(const QString& part, TakeTag takeTag);
    Result<> takeXlsxTag(const XmlSkimmer& xml);
    Result<> takeOdsTag(const XmlSkimmer& xml);
    void beginRow(std::int64_t number, int copies);
    Result<> endCell();
    Result<> endRow();

    struct Cell {
        std::int64_t column = 0;
        std::int64_t copies = 0;
        std::int64_t bytes = 0;
        bool shared = false;
    };

    ZipReader& m_zip;
    RowGate m_gate;
    std::int64_t m_unzippedBytes = 0;
    std::int64_t m_filledRows = 0;
    std::vector<std::int32_t> m_stringBytes;

    TableRow m_row; // Only its place.
    int m_rowCopies = 1;
    std::int64_t m_rowCells = 0;
    std::int64_t m_rowBytes = 0;
    Cell m_cell;
};

} // namespace orbat
