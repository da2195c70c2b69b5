#include "database/formats/decks/deck_file.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/decks/deck_line.h"

#include <algorithm>

namespace orbat {
namespace {

std::string oneLine(std::string text) {
    std::ranges::replace_if(
        text, [](char character) { return character == '\n' || character == '\r'; }, ' ');
    return text;
}

/// The plainest line that reads back as the entry: six of "Pounder" must not become one "6 Pounder", and an unknown
/// "Tiger *F*" must not lose its end.
std::string listLine(const DeckEntry& entry, const Catalogue& catalogue) {
    const std::string hint = sourceHint(entry, catalogue);
    const std::string name = oneLine(presentName(entry, catalogue));
    const std::string count = std::to_string(entry.count);
    const std::string source = hint.empty() ? "" : " (" + hint + ')';
    const auto readsBack = [&](const std::string& line) {
        const LineReading reading = readDeckLine(line, catalogue);
        return reading.counted && reading.entry.count == entry.count && reading.entry.name == name &&
               (reading.known || !(isCardTally(line) || isCountedHeading(line)));
    };
    for (const char* sign : {" ", "x "}) {
        if (std::string line = count + sign + name + source; readsBack(line))
            return line;
    }
    return count + "x \"" + name + '"' + source;
}

} // namespace

std::string deckListText(const Deck& deck, const Catalogue& catalogue) {
    std::string text = deck.name.empty() ? "" : "# name: " + oneLine(deck.name) + '\n';
    text += "# format: " + oneLine(deck.format) + '\n';
    const std::string notes = deck.notes.empty() ? "" : deck.notes + '\n';
    for (std::string_view rest = notes; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        text.append(line.empty() ? "# notes:" : "# notes: ").append(line) += '\n';
    }
    for (const DeckEntry& entry : deck.main)
        text += listLine(entry, catalogue) + '\n';
    if (!deck.maybe.empty())
        text += "\nMaybeboard\n";
    for (const DeckEntry& entry : deck.maybe)
        text += listLine(entry, catalogue) + '\n';
    return text;
}

} // namespace orbat
