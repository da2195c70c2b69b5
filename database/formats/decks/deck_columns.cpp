#include "database/formats/decks/deck_columns.h"

#include "core/text/folding.h"

#include <array>
#include <string>
#include <utility>

namespace orbat {

std::optional<DeckColumn> deckColumn(std::string_view heading) {
    using enum DeckColumn;
    // Each word is a slug, between spaces.
    static constexpr auto headings = std::to_array<std::pair<DeckColumn, std::string_view>>({
        {Count, " count qty quantity copies amount cnt of-copies number-of-copies no-of-copies card-count quantityx "
                "total-qty anzahl menge quantite cantidad ilosc количество "},
        {MainCount, " main main-deck maindeck mainboard main-qty "},
        {Number, " number num no nr n x "},
        {Name, " name card card-name cardname title karte nom nombre nazwa название "},
        {Set, " set set-code setcode set-id set-name edition edition-code edition-name printing expansion "},
        {Pile, " pile board zone section "},
        {Categories, " category categories "},
        {Aside, " sideboarded sideboard is-sideboard in-sideboard sideboard-qty side side-qty side-deck sb maybe "
                "maybeboard is-maybeboard "},
        {Guid, " guid "},
        {DeckName, " deck-name "},
        {DeckFormat, " deck-format "},
        {DeckNotes, " deck-notes "},
        {SiteOnly, " scryfall-id manabox-id multiverse-id mtgo-id tradelist-count is-foil "},
    });
    const std::string word = ' ' + (trimmed(heading) == "#" ? "number" : slug(heading)) + ' ';
    for (const auto& [column, words] : headings) {
        if (words.find(word) != std::string_view::npos)
            return column;
    }
    return std::nullopt;
}

} // namespace orbat
