#include "database/formats/decks/list_lines.h"

#include "core/decks/listed_name.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

#include <algorithm>
#include <utility>

namespace orbat {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

/// Takes "name: …", "format: …" and the like. A note keeps its spaces, so that it reads back as it was written.
bool takeProperty(ListLine& line, std::string_view text, char separator = ':') {
    const std::size_t at = text.find(separator);
    if (at == text.npos)
        return false;
    const std::string key = slug(text.substr(0, at));
    std::string_view value = text.substr(at + 1);
    const auto take = [&line](LineRole role, std::string_view what) {
        line.role = role;
        line.text = what;
        return true;
    };
    if (isOneOf(key, {"notes", "note", "description", "comment", "comments"}))
        return take(LineRole::Note, value.substr(value.starts_with(' ') ? 1 : 0));
    value = withoutGaps(value);
    if (value.empty())
        return isOneOf(key, {"name", "title", "format", "author", "creator"}) && take(LineRole::Ignored, {});
    if (isOneOf(key, {"name", "title", "deck-name"}) || (key == "deck" && !pileOfHeading(text)))
        return take(LineRole::Title, value.substr(0, value.rfind(" from deckstats.net")));
    if (isOneOf(key, {"author", "creator"}))
        return take(LineRole::Note, withoutGaps(text));
    return key == "format" && take(LineRole::Format, value);
}

class ListLineReader {
public:
    explicit ListLineReader(const DeckInput& input) : m_input(input), m_rest(input.content) {}

    Result<std::vector<ListLine>> read() {
        constexpr std::size_t mostLines = std::size_t{10} * limits::cardsInDeck;
        std::vector<ListLine> lines;
        bool afterBlank = true;
        for (int number = 1; !m_rest.empty(); ++number) {
            const std::string_view whole = takeLine(m_rest);
            ListLine line{withoutGaps(whole), number, std::exchange(afterBlank, false)};
            if (line.text.empty()) {
                afterBlank = true;
                continue;
            }
            if (lines.size() == mostLines)
                return fail({m_input.fileName, number},
                            msg("Files", "There are more than %1 lines, which is the limit.").arg(mostLines));
            if (!takeComment(line, whole) && !takeProgramLine(line)) {
                if (std::ssize(line.text) > limits::deckLineBytes)
                    return textTooLong({m_input.fileName, number}, limits::deckLineBytes);
                takeCardOrHeading(line);
            }
            lines.push_back(std::move(line));
        }
        return lines;
    }

private:
    [[nodiscard]] bool namesCard(std::string_view text) const { return !m_input.catalogue.named(text).empty(); }

    bool takeComment(ListLine& line, std::string_view whole) const {
        line.slashed = line.text.starts_with("//");
        if (!line.slashed && !line.text.starts_with('#'))
            return false;
        const std::string_view text = whole.substr(std::min(whole.find_first_not_of("#/ \t"), whole.size()));
        if (takeProperty(line, text))
            return true;
        if (namesCard(line.text)) // "#1 Squadron"
            return false;
        line.role = LineRole::Comment;
        line.pile = pileOfComment(line.text);
        // In Markdown, a heading of the first level above those of the second is the title.
        if (line.number == 1 && line.text.starts_with("# ") && !line.pile && m_rest.find("\n## ") != m_rest.npos)
            line.role = LineRole::Title;
        line.text = withoutGaps(text);
        return true;
    }

    /// What Forge, XMage and Arena write about a deck.
    bool takeProgramLine(ListLine& line) {
        const std::string_view text = line.text;
        if (text.starts_with('[') && text.find(']') == text.size() - 1 && !namesCard(text)) {
            m_inMetadata = isOneOf(slug(text), {"metadata", "general", "quest", "shop", "duel"});
            line.role = m_inMetadata ? LineRole::Ignored : LineRole::Heading;
            line.pile = pileOfHeading(text);
            return true;
        }
        if (m_inMetadata) {
            takeProperty(line, text, '=');
            return true;
        }
        if (text == "About" && m_rest.starts_with("Name "))
            return m_inAbout = true;
        if (std::exchange(m_inAbout, false))
            return takeProperty(line, text, ' ');
        return text.starts_with("LAYOUT MAIN:") || text.starts_with("LAYOUT SIDEBOARD:");
    }

    /// "SB: 2 Name", or "Sideboard: 2 Name".
    bool takeCardWithPile(ListLine& line) const {
        const std::size_t colon = line.text.find(':');
        const std::string_view rest =
            colon == line.text.npos ? std::string_view() : withoutGaps(line.text.substr(colon + 1));
        const std::optional<PileKind> pile = rest.empty() ? std::nullopt : pileOfHeading(line.text.substr(0, colon));
        if (!pile || isDigit(line.text.front()) || namesCard(line.text))
            return false;
        LineReading reading = readDeckLine(rest, m_input.catalogue);
        const bool namesDeck = slug(line.text.substr(0, colon)) == "deck" && !(reading.known && reading.counted);
        if (namesDeck || (!reading.known && pileOfHeading(line.text)))
            return false;
        line.role = LineRole::Card;
        line.pile = pile;
        line.reading = std::move(reading);
        return true;
    }

    void takeCardOrHeading(ListLine& line) const {
        if (takeCardWithPile(line))
            return;
        const std::string_view text = line.text;
        line.reading = readDeckLine(text, m_input.catalogue);
        const LineReading& reading = line.reading;
        const bool headingWords = pileOfHeading(text) || isGroupHeading(text);
        if (reading.known && (reading.counted || namesCard(text) || !text.ends_with(':'))) {
            line.role = headingWords && !reading.counted ? LineRole::Doubtful : LineRole::Card;
        } else if (reading.counted && !reading.bracketed) {
            line.role = isCardTally(text) ? LineRole::Heading : LineRole::Card;
        } else if (isRule(text)) {
            line.role = LineRole::Rule;
        } else if (takeProperty(line, text)) {
            return;
        } else if (headingWords || text.ends_with(':')) {
            line.role = LineRole::Heading;
            line.pile = pileOfHeading(text);
        } else {
            line.role = reading.counted || sizeInHeading(text) ? LineRole::Card : LineRole::Doubtful;
        }
    }

    const DeckInput& m_input;
    std::string_view m_rest;
    bool m_inMetadata = false;
    bool m_inAbout = false;
};

} // namespace

Result<std::vector<ListLine>> readListLines(const DeckInput& input) {
    return ListLineReader(input).read();
}

} // namespace orbat
