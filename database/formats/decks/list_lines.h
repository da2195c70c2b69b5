#pragma once

#include "core/decks/deck_edits.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_line.h"

#include <optional>
#include <string_view>
#include <vector>

/// A text list is read in three steps: `readListLines` looks at each line alone, `settleListLines` decides what only
/// the whole list can tell, and `parseDeckList` makes the deck.
namespace orbat {

enum class LineRole : std::uint8_t {
    Card,
    Doubtful, // Without a count: an unknown card, a title, a heading or a remark.
    Heading,
    Comment,
    Rule, // "-----"
    Title,
    Format,
    Note,
    Ignored,
};

/// A line that is not blank.
struct ListLine {
    std::string_view text{}; // Of a comment, a title, a format or a note: only its value.
    int number = 0;
    bool afterBlank = false; // True for the first line too.
    LineRole role = LineRole::Ignored;
    LineReading reading{};
    std::optional<PileKind> pile{}; // The pile that a heading or a comment opens, or that a card names for itself.
    bool slashed = false;           // A comment behind "//".
};

Result<std::vector<ListLine>> readListLines(const DeckInput& input);

/// Leaves no line `Doubtful`.
void settleListLines(std::vector<ListLine>& lines, const DeckInput& input);

} // namespace orbat
