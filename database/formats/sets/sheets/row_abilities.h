#pragma once

#include "core/cards/card_set.h"
#include "database/formats/sets/sheets/cell_mending.h"
#include "database/formats/sets/sheets/sheet_table.h"

namespace orbat {

/// Gathers a row's ability from the cells that may hold words: its own, effects and a breakthrough in plain words, and
/// the text if that is asked for.
struct RowAbilities {
    /// A cell of effects that is not in their spelling. It may be in plain words, which only a whole card can tell.
    struct WordedCell {
        Field field = Field::Effects;
        Location where{};
        std::string words{};
        Problem asEffects{};
    };

    std::vector<WordedCell> worded{};
    int vp = 0; // What a column of VP gives for a breakthrough.

    /// For a card that has all its other values. `where` is its cell of abilities.
    void settle(Card& card, const SheetTable& table, std::span<const CardSet> sets, bool textAsAbility,
                RowTroubles& troubles, const Location& where) const;
};

} // namespace orbat
