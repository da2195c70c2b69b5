#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_file.h"
#include "database/formats/decks/deck_formats.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/decks/deck_line.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

#include <algorithm>

namespace orbat {
namespace {

/// The lines of a text, one a call.
std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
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
        closeGroup();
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
            switchPile(pileOfComment(line));
            return {};
        }
        if (std::ssize(line) > limits::deckLineBytes)
            return textTooLong(m_where, limits::deckLineBytes);

        const bool aside = fold(line.substr(0, 3)) == "sb:" && line.size() > 3;
        line = aside ? withoutGaps(line.substr(3)) : line;
        LineReading reading = readDeckLine(line, m_catalogue);
        if (!reading.known && !aside && takeHeading(line, reading.counted && !reading.bracketed)) {
            closeGroup();
            return {};
        }
        if (reading.entry.count == 0)
            return {};
        if (!aside && (!reading.known || (reading.bracketed && isGroupHeading(line))) && sizeInHeading(line))
            openGroup(line);
        m_cards += reading.entry.count;
        if (m_cards > limits::cardsInDeck)
            return tooManyCards(m_where, limits::cardsInDeck);
        pileOf(m_deck, aside ? PileKind::Maybe : m_pile).push_back(std::move(reading.entry));
        return {};
    }

    void openGroup(std::string_view line) {
        closeGroup();
        m_group = {m_pile, pileOf(m_deck, m_pile).size(), sizeInHeading(line).value_or(0),
                   endsLikeGroupHeading(line) ? 1 : 2};
    }

    /// "Heavy guns (4)" may be a heading or a card. It is a heading if the lines below it add up to its number.
    void closeGroup() {
        const std::optional<Group> group = std::exchange(m_group, std::nullopt);
        if (!group)
            return;
        Pile& pile = pileOf(m_deck, group->pile);
        const auto heading = pile.begin() + static_cast<std::ptrdiff_t>(group->entry);
        const Pile below(heading + 1, pile.end());
        if (std::ssize(below) >= group->leastEntries && countCards(below) == group->size) {
            m_cards -= heading->count;
            pile.erase(heading);
        }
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

    bool switchPile(std::optional<PileKind> pile) {
        m_pile = pile.value_or(m_pile);
        return pile.has_value();
    }

    bool takeHeading(std::string_view line, bool counted) {
        if (counted)
            return isCardTally(line);
        return takeProperty(line) || slug(line).empty() || switchPile(pileOfHeading(line)) || isGroupHeading(line) ||
               line.ends_with(':');
    }

    struct Group {
        PileKind pile;
        std::size_t entry;
        int size;
        int leastEntries; // One line of the same count is too easily chance.
    };

    const Catalogue& m_catalogue;
    Location m_where;
    Deck m_deck;
    int m_cards = 0;
    PileKind m_pile = PileKind::Main;
    std::optional<Group> m_group;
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
    const bool faithful =
        reading.counted && (reading.entry.name == name || ' ' + reading.entry.name == rest) && fold(name) != "cards";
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
