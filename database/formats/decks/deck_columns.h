#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

/// What the headings of a deck's spreadsheet mean, in Orbat's words and in those of the deck sites.
namespace orbat {

enum class DeckColumn : std::uint8_t {
    Count,
    MainCount, // "Main", beside a column that counts the sideboard.
    Number,    // "#" and the like: it may count copies, or number the cards.
    Name,
    Set,
    Pile,
    Categories,
    Aside, // "Sideboard" and the like: yes or no, or a number of copies.
    Guid,
    DeckName,
    DeckFormat,
    DeckNotes,
    SiteOnly, // Of no use to Orbat, but only a deck site writes it.
};

std::optional<DeckColumn> deckColumn(std::string_view heading);

inline bool isDeckHeading(std::string_view cell) {
    return deckColumn(cell).has_value();
}

} // namespace orbat
