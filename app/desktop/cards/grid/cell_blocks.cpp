#include "app/desktop/cards/grid/cell_blocks.h"

#include "core/support/try.h"
#include "database/formats/sets/sheet_columns.h"
#include "database/formats/tables/table_reader.h"
#include "database/formats/tables/table_writer.h"

#include <algorithm>

namespace orbat {

Result<CellBlock> blockFromText(const QString& text) {
    // A last row is added, and dropped again below, to learn how many blank ones end the block.
    const std::string cells =
        QString(text).replace("\r\n", "\n").toStdString() + (text.endsWith('\n') ? "end" : "\nend");
    CellBlock block;
    std::size_t width = 1;
    const auto takeRow = [&](const TableRow& row) -> Result<> {
        block.resize(static_cast<std::size_t>(row.number)); // Blank rows are not handed over, but they clear cells.
        block.back() = row.cells;
        width = std::max(width, row.cells.size());
        return {};
    };
    ORBAT_CHECK(readDelimited("sep=\t\n" + cells, {{}, [](std::string_view) { return false; }, takeRow}));
    block.resize(std::max<std::size_t>(block.size(), 2) - 1);
    for (std::vector<std::string>& row : block)
        row.resize(width);
    return block;
}

HeaderColumns headerOf(const CellBlock& block) {
    HeaderColumns columns;
    for (const SheetColumn& column : mapColumns(block.front(), {})) {
        columns.emplace_back();
        if (const std::optional<Field> field = column.target.field)
            columns.back() = CardColumn{*field, field == Field::Custom ? column.customName() : ""};
    }
    return columns;
}

QString textFromBlock(const CellBlock& block) {
    const auto row = [&block](std::size_t index) { return block[index + 1]; };
    QString text = QString::fromUtf8(delimitedBytes({block.front(), block.size() - 1, row}, '\t'));
    return text.remove(0, text.startsWith(QChar::ByteOrderMark) ? 1 : 0);
}

} // namespace orbat
