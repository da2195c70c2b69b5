#pragma once

#include "database/formats/sets/set_file.h"
#include "database/formats/tables/table_reader.h"

#include <deque>
#include <set>

namespace orbat {

/// A row's cells end to end, in a fraction of the memory that a `TableRow` takes.
class PackedRow {
public:
    explicit PackedRow(const TableRow& row);

    [[nodiscard]] int number() const { return m_number; }
    [[nodiscard]] std::size_t size() const { return m_ends.size(); }
    /// Empty past the row's end.
    [[nodiscard]] std::string_view cell(std::size_t column) const;
    [[nodiscard]] std::vector<std::string> cells() const;
    [[nodiscard]] int filledCells() const;
    /// All but the sheet's name.
    void unpackInto(TableRow& row) const;

private:
    int m_number;
    std::string m_text;
    std::vector<std::uint32_t> m_ends;
    std::vector<CellDetail> m_details;
};

/// A header and the rows below it. A tab may hold several, above or beside each other.
struct SheetTable {
    std::string sheet{};
    std::string title{}; // What stands just above the header.
    int headerRow = 0;
    std::vector<std::string> header{};
    std::vector<std::string> preamble{}; // The notes above the tab's first header, and those about all cards.
    std::vector<SheetColumn> columns{};
    std::deque<PackedRow> rows{};

    FieldFlags given{};
    std::set<std::string> customNames{}; // The custom fields that its rows replace.
    bool exported = false;               // Orbat wrote it, so nothing in it is guessed at.
    bool sideways = false;               // The file has a column for each card, which is a row here.

    /// The first column that holds all of this field, if any.
    [[nodiscard]] std::optional<std::size_t> columnOf(Field field) const;
    /// Whether it has a column that the rules read, besides a faction.
    [[nodiscard]] bool describesPlay() const;
    [[nodiscard]] Location place(const std::string& fileName, int row, std::optional<std::size_t> column = {}) const {
        const int across = column ? static_cast<int>(*column) + 1 : 0;
        return {fileName, sideways ? std::max(across, 1) : row, sideways ? row : across, true, sheet};
    }
};

/// Finds the tables of a spreadsheet, and what each of their columns holds. Bad headers go to `problems`.
Result<std::vector<SheetTable>> readSheetTables(QByteArray bytes, const std::string& fileName,
                                                const SetReading& reading, Findings& findings, Problems& warnings,
                                                Problems& problems);

/// Gives each column its target, by its heading and its cells. `guessesFreely` lets cells alone decide.
void judgeColumns(SheetTable& table, const HeaderMapping& mapping, bool guessesFreely);

} // namespace orbat
