#pragma once

#include "core/text/problem.h"

#include <QByteArray>

#include <functional>
#include <string>
#include <vector>

namespace orbat {

/// A table that is made a row at a time.
struct TableSource {
    std::vector<std::string> header;
    std::size_t rows = 0;
    std::function<std::vector<std::string>(std::size_t)> row;
};

/// Whether the table is within the limits for reading it.
Result<> checkTableFits(const TableSource& table, const std::string& fileName);

/// UTF-8, with the byte order mark that Excel needs unless all is ASCII. Text that would run as a formula is guarded.
QByteArray delimitedBytes(const TableSource& table, char separator);

/// A workbook of one sheet with a frozen header. Whole numbers are numbers, and all else is text.
Result<QByteArray> xlsxBytes(const TableSource& table, const std::string& fileName);

} // namespace orbat
