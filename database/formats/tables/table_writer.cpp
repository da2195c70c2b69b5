#include "database/formats/tables/table_writer.h"

#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/tables/row_gate.h"

namespace orbat {

Result<> checkTableFits(const TableSource& table, const std::string& fileName) {
    const TableRequest request{fileName, {}, [](const TableRow&) { return Result<>(); }};
    RowGate gate(request);
    TableRow row{{}, 1, table.header};
    if (std::ssize(row.cells) > limits::tableColumns)
        return gate.tooManyColumns(row);
    ORBAT_CHECK(gate.pass(row));
    for (std::size_t index = 0; index < table.rows; ++index) {
        ++row.number;
        row.cells = table.row(index);
        ORBAT_CHECK(gate.pass(row));
    }
    return {};
}

} // namespace orbat
