#pragma once

#include "core/cards/fields/designer_words.h"
#include "database/formats/sets/findings.h"
#include "database/formats/sets/sheet_columns.h"

namespace orbat {

/// What stands between one row and its card.
struct RowTroubles {
    Findings& findings;
    Problems problems{};
    FieldFlags unreadable{}; // Reported already.

    /// Returns the fix to apply. If there is none, the row has this problem.
    std::string raise(Field field, Finding finding);
    /// A problem that has no fix.
    void raise(Field field, const Problem& problem);
};

/// The word that `word` is a mere slip for, if any. It is far stricter than `nearestWord`, as the result is acted on.
std::optional<std::string_view> likelySlipOf(std::string_view word, std::span<const std::string_view> words);

/// Reads one cell in Orbat's words, or else in a designer's, or else as its fix says.
class CellMender {
public:
    CellMender(RowTroubles& troubles, Location where, std::string_view heading)
        : m_troubles(troubles), m_where(std::move(where)), m_heading(heading) {}

    /// Returns the text that it was read as; none if it cannot be read.
    std::optional<std::string> read(Card& card, Field field, std::string_view text, AttackContext context = {});
    /// A whole number, with or without its unit. `field` is what it goes into.
    std::optional<int> readNumber(Field field, std::string_view text);
    /// A cell of a column of kinds or types, either of which may name both.
    CardSort readSort(Field field, std::string_view text);

private:
    /// False if a word has no meaning and no fix.
    bool mendWords(Field field, CellWords& words);
    /// Spells out the initials in "IIT" or "P2", if the user agrees.
    bool spellOutInitials(Field field, std::string_view text, CellWords& words);
    bool settleBareNumber(std::string_view text, AttackContext& context);
    /// The text to read in place of a cell that makes no sense as a whole.
    std::optional<std::string> replacementFor(Field field, std::string_view text, const Problem& problem);

    RowTroubles& m_troubles;
    Location m_where;
    std::string_view m_heading;
};

} // namespace orbat
