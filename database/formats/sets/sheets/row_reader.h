#pragma once

#include "core/cards/fields/cells.h"
#include "database/formats/sets/sheets/row_abilities.h"
#include "database/formats/sets/sheets/sheet_labels.h"

namespace orbat {

/// What is known of a row before its cells are read.
struct RowContext {
    const std::string& fileName;
    const SheetTable& table;
    const TableRow& row;
    const Card* stored = nullptr; // It lends the values of the columns that the table lacks.
    CardSort hint{};
    std::string faction{}; // The tab's, if its name is one.
    bool textAsAbility = false;

    [[nodiscard]] Location place(std::optional<std::size_t> column = {}) const {
        return table.place(fileName, row.number, column);
    }
    /// The first cell that holds some of this field, or else the row.
    [[nodiscard]] Location placeOf(Field field) const;
};

/// Makes one row a checked card.
class RowReader {
public:
    /// `card` has its set, id and name.
    RowReader(const RowContext& context, SheetLabels& labels, RowTroubles& troubles, Card card)
        : m_context(context), m_table(context.table), m_labels(labels), m_troubles(troubles), m_card(std::move(card)),
          m_given(m_table.given) {}

    /// It is sound only if no trouble was raised.
    Card read() &&;

private:
    /// Empty for a cell that says nothing, or is in error.
    std::string textAt(std::size_t column);
    /// False if the row's other cells cannot be understood for want of a kind.
    [[nodiscard]] CellMender menderAt(std::size_t column) const;
    [[nodiscard]] bool isTicked(std::size_t column, const std::string& text) const;
    bool readKind();
    std::optional<Kind> kindWithoutCell();
    void readCell(std::size_t column, const std::string& text);
    bool readProvided(Field field, std::size_t column, const std::string& text);
    void readWhole(Field field, std::size_t column, const std::string& text);
    void readRules(std::string_view text);
    void readAttacks(std::size_t column, const std::string& text);
    [[nodiscard]] std::string partOfAttacks(Facet facet, std::size_t column) const;
    [[nodiscard]] bool providesUnsigned(std::size_t column) const;
    void readCost(std::size_t column, const std::string& text);
    void fillMissingColumns(const Card& stored);
    void noteMissingColumn();
    void check();
    void mend(const FieldProblem& problem);

    const RowContext& m_context;
    const SheetTable& m_table;
    SheetLabels& m_labels;
    RowTroubles& m_troubles;
    Card m_card;
    FieldFlags m_given;
    SignedCosts m_signedCosts;
    bool m_inverse = false; // A column says so of all its attacks.
    RowAbilities m_abilities;
    std::optional<std::pair<std::size_t, std::string>> m_cost; // It waits for the columns of single resources.
};

/// The row as a draft: its texts and pictures, and every other cell as a custom field under its heading.
Card draftOfRow(const RowContext& context, const Card& read);

} // namespace orbat
