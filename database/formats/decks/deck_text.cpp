#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_line.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr auto mainHeadings =
    spellings("deck", "main", "main-deck", "maindeck", "mainboard", "main-board", "decklist", "deck-list");
constexpr auto groupHeadings =
    spellings("unit", "units", "economy", "doctrine", "doctrines", "hq", "hqs", "headquarters", "infantry", "support",
              "tanks", "bombers", "fighters", "aircraft", "resources", "other", "cards", "total");

/// The lines of a text, one a call.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// "== Units (24 cards): ==" is "units".
std::string headingWords(std::string_view line) {
    std::string words = slug(line);
    if (words.ends_with("-cards"))
        words.resize(words.size() - std::string_view("-cards").size());
    words.erase(words.find_last_not_of("0123456789-") + 1);
    return words;
}

/// "Armour:" or "Heavy tanks (4)", but not "T-34 (85)" or "Panther (1943)".
bool shapedLikeHeading(std::string_view line) {
    if (line.ends_with(':'))
        return true;
    const std::size_t opening = line.find('(');
    return opening != line.npos && line.ends_with(')') && line.find_first_of("0123456789") > opening &&
           parseCopies(line.substr(opening + 1, line.size() - opening - 2)).value_or(1000) < 1000;
}

class DeckListParser {
public:
    DeckListParser(const Catalogue& catalogue, const std::string& fileName)
        : m_catalogue(catalogue), m_where{fileName} {}

    Result<Deck> parse(std::string_view text) {
        while (!text.empty()) {
            ++m_where.line;
            ORBAT_CHECK(take(takeLine(text)));
        }
        return std::move(m_deck);
    }

private:
    Result<> take(std::string_view wholeLine) {
        std::string_view line = withoutGaps(wholeLine);
        if (line.empty())
            return {};
        const bool comment = line.starts_with('#') || line.starts_with("//");
        if (comment &&
            (takeProperty(wholeLine.substr(std::min(wholeLine.find_first_not_of("#/ \t"), wholeLine.size()))) ||
             m_catalogue.named(line).empty())) {
            switchPile(headingWords(line));
            return {};
        }
        if (std::ssize(line) > limits::deckLineBytes)
            return fail(m_where,
                        msg("Files", "The text is longer than the limit of %1 characters.").arg(limits::deckLineBytes));

        const bool aside = fold(line.substr(0, 3)) == "sb:" && line.size() > 3;
        line = aside ? withoutGaps(line.substr(3)) : line;
        LineReading reading = readDeckLine(line, m_catalogue);
        if (!reading.known && !aside && takeHeading(line, reading.counted))
            return {};
        m_cards += reading.entry.count;
        if (m_cards > limits::cardsInDeck)
            return tooManyCards(m_where, limits::cardsInDeck);
        if (reading.entry.count > 0)
            (aside || m_inMaybe ? m_deck.maybe : m_deck.main).push_back(std::move(reading.entry));
        return {};
    }

    /// "name: …", "format: …" or a line of "notes: …".
    bool takeProperty(std::string_view line) {
        const std::size_t colon = line.find(':');
        if (colon == line.npos)
            return false;
        const std::string key = slug(line.substr(0, colon));
        std::string_view value = line.substr(colon + 1);
        if (key == "notes" || key == "note") {
            value.remove_prefix(value.starts_with(' ') ? 1 : 0);
            m_deck.notes.append(std::exchange(m_hasNotes, true) ? "\n" : "").append(value);
        } else if (key == "name" || key == "title" || key == "deck-name") {
            m_deck.name = withoutGaps(value);
        } else if (key == "format" && !withoutGaps(value).empty()) {
            m_deck.format = withoutGaps(value);
        } else {
            return false;
        }
        return true;
    }

    bool switchPile(const std::string& words) {
        const bool main = std::ranges::find(mainHeadings, words) != mainHeadings.end();
        const bool maybe = namesMaybePile(words);
        m_inMaybe = maybe || (m_inMaybe && !main);
        return main || maybe;
    }

    bool takeHeading(std::string_view line, bool counted) {
        const std::string words = headingWords(line);
        if (counted) // "60 cards" sums the list up.
            return words.empty() && slug(line).ends_with("-cards");
        return takeProperty(line) || slug(line).empty() || switchPile(words) ||
               std::ranges::find(groupHeadings, words) != groupHeadings.end() || shapedLikeHeading(line);
    }

    const Catalogue& m_catalogue;
    Location m_where;
    Deck m_deck;
    int m_cards = 0;
    bool m_inMaybe = false;
    bool m_hasNotes = false;
};

std::string oneLine(std::string text) {
    std::ranges::replace_if(
        text, [](char character) { return character == '\n' || character == '\r'; }, ' ');
    return text;
}

std::string listLine(const DeckEntry& entry, const Catalogue& catalogue) {
    const std::string hint = sourceHint(entry, catalogue);
    const std::string name = oneLine(presentName(entry, catalogue));
    const std::string rest = ' ' + name + (hint.empty() ? "" : " (" + hint + ')');
    const std::string count = std::to_string(entry.count);
    // Six of "Pounder" must not read back as one "6 Pounder".
    const LineReading reading = readDeckLine(count + rest, catalogue);
    const bool faithful = reading.counted && reading.entry.name == name && fold(name) != "cards";
    return count + (faithful ? "" : "x") + rest + '\n';
}

} // namespace

Result<Deck> parseDeckList(std::string_view text, const Catalogue& catalogue, const std::string& fileName) {
    return DeckListParser(catalogue, fileName).parse(text);
}

std::string deckListText(const Deck& deck, const Catalogue& catalogue) {
    std::string text = deck.name.empty() ? "" : "# name: " + oneLine(deck.name) + '\n';
    text += "# format: " + oneLine(deck.format) + '\n';
    const std::string notes = deck.notes.empty() ? "" : deck.notes + '\n';
    for (std::string_view rest = notes; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        text.append(line.empty() ? "# notes:" : "# notes: ").append(line) += '\n';
    }
    for (const DeckEntry& entry : deck.main)
        text += listLine(entry, catalogue);
    if (!deck.maybe.empty())
        text += "\nMaybeboard\n";
    for (const DeckEntry& entry : deck.maybe)
        text += listLine(entry, catalogue);
    return text;
}

} // namespace orbat
