#pragma once

#include "core/cards/catalogue.h"
#include "core/cards/fields/field.h"
#include "core/text/problem.h"

#include <span>
#include <string>
#include <vector>

namespace orbat {

struct CardColumn {
    Field field = Field::Name;
    std::string customName{};

    [[nodiscard]] Message label() const;
    [[nodiscard]] std::string textOf(const Card& card) const;
    bool operator==(const CardColumn&) const = default;
};

struct CellEdit {
    CardColumn column{};
    std::string text{};
};

/// What was typed or pasted into one row of a set.
struct RowEdit {
    const Card* card = nullptr; // Null adds a card.
    int row = 0;                // From 1, for problems.
    std::vector<CellEdit> cells{};
};

/// The cards that change or are added, or the problems of all rows. A card keeps its id whatever is typed.
Result<std::vector<Card>> editRows(std::span<const RowEdit> rows, const std::string& set, const Catalogue& catalogue);

using CellBlock = std::vector<std::vector<std::string>>;

/// What each cell of a header stands for; none for a column to leave out.
using HeaderColumns = std::vector<std::optional<CardColumn>>;

/// The rows below a block's header, each for the set's card of that id or name, or a new one. None unless the header
/// has one of the two.
std::optional<std::vector<RowEdit>> rowsUnderHeader(const CellBlock& block, const HeaderColumns& columns,
                                                    const std::string& set, const Catalogue& catalogue);

} // namespace orbat
