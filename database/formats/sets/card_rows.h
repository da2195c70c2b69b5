#pragma once

#include "core/cards/fields/cells.h"
#include "database/formats/sets/set_file.h"

#include <set>

namespace orbat {

/// A spreadsheet's rows as cards, before anything is known of their set.
struct CardRows {
    struct Sheet {
        std::string name{};
        std::vector<SheetColumn> columns{};
        FieldFlags given{};
        std::set<std::string> customNames{};
    };
    /// A cell of effects that is not in their spelling. It may be in plain words, which only a whole card can tell.
    struct WordedCell {
        Field field = Field::Effects;
        std::string words{};
        Problems asEffects{};
    };
    struct Origin {
        std::size_t sheet = 0;
        int row = 0;
        FieldFlags unreadable{}; // Reported already.
        SignedCosts signedCosts{};
        std::vector<WordedCell> worded{};
    };

    std::string fileName{};
    CardSet set{};
    std::vector<Sheet> sheets{};
    std::vector<Card> cards{};
    std::vector<Origin> origins{}; // One for each card.
    Problems problems{};
    Problems warnings{};

    /// The cell of a card's field, or its row if there is no such column. `item` tells which custom field.
    [[nodiscard]] Location place(std::size_t card, Field field, int item = -1) const;
};

/// Takes every sheet that has a column of names or ids. Bad cells go to `problems`; a failure is of the whole file.
Result<CardRows> readCardRows(QByteArray bytes, const std::string& fileName, const SetReading& reading);

/// Settles the set and the ids, fills the missing columns from the catalogue's cards, and checks everything.
Result<> completeCardRows(CardRows& rows, const SetReading& reading);

} // namespace orbat
