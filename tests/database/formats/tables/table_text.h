#pragma once

#include "database/formats/tables/table_reader.h"

namespace orbat::test {

/// A table's rows with their numbers: "1:a|b;3:c|d;"
inline Result<std::string> rowsOf(const QByteArray& bytes, Problems* notes = nullptr) {
    std::string text;
    const auto take = [&](const TableRow& row) -> Result<> {
        text += std::to_string(row.number) + ':';
        for (const std::string& cell : row.cells)
            text += cell + '|';
        text.back() = ';';
        return {};
    };
    const auto isHeading = [](std::string_view cell) { return cell == "name" || cell == "cost"; };
    return readTable(bytes, {.fileName = "t", .isHeading = isHeading, .takeRow = take, .notes = notes}).map([&] {
        return text;
    });
}

} // namespace orbat::test
