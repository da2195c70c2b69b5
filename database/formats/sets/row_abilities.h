#pragma once

#include "database/formats/sets/card_rows.h"

namespace orbat {

/// Gathers each row's ability from the cells that may hold words: its own, effects and a breakthrough in plain words,
/// and the text if that is asked for.
class RowAbilities {
public:
    RowAbilities(CardRows& rows, std::span<const CardSet> sets, bool textAsAbility)
        : m_rows(rows), m_sets(sets), m_textAsAbility(textAsAbility) {}

    /// For a card that has all its other values.
    void settle(std::size_t index);
    /// Adds a note for each column in which something was guessed.
    void noteGuesses();

private:
    struct Guesses {
        Location first{};
        int cells = 0;
    };

    void keepAsCustomField(std::size_t index);
    void takeWordedCell(std::size_t index, const CardRows::WordedCell& cell);

    CardRows& m_rows;
    std::span<const CardSet> m_sets;
    bool m_textAsAbility;
    std::map<std::pair<std::size_t, Field>, Guesses> m_worded; // By sheet and column.
};

} // namespace orbat
