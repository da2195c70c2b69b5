#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/decks/list_lines.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"

#include <algorithm>
#include <utility>

namespace orbat {
namespace {

/// Some programs mark a sideboard with nothing but a blank line, while people use blank lines to group cards.
void noteBlankLine(const std::vector<ListLine>& lines, const Deck& deck, const DeckInput& input) {
    constexpr int largestSideboard = 15;
    const ListLine* firstBelow = nullptr;
    int above = 0;
    int below = 0;
    for (const ListLine& line : lines) {
        const bool card = line.role == LineRole::Card;
        if (line.pile || line.role == LineRole::Heading || (above > 0 && line.afterBlank && (firstBelow || !card)))
            return;
        if (above > 0 && line.afterBlank)
            firstBelow = &line;
        (firstBelow ? below : above) += card ? line.reading.entry.count : 0;
    }
    if (firstBelow && deck.maybe.empty() && below <= largestSideboard && below < above)
        input.guesses.push_back(
            {{input.fileName, firstBelow->number},
             msgPlural("Files", "The %n card(s) after the blank line (is|are) taken as part of the deck.").count(below),
             msg("Files", "For a sideboard, write “Sideboard” above this line.")});
}

class ListDeckMaker {
public:
    explicit ListDeckMaker(const DeckInput& input) : m_input(input) {}

    Result<Deck> make(const std::vector<ListLine>& lines) {
        bool hasNotes = false;
        for (const ListLine& line : lines) {
            if (line.role == LineRole::Card) {
                ORBAT_CHECK(takeCard(line));
            } else if (line.role == LineRole::Title) {
                m_deck.name = line.text;
            } else if (line.role == LineRole::Format) {
                m_deck.format = fold(line.text); // Other programs write "Standard".
                if (m_deck.format != standardFormat && m_deck.format != "classic")
                    m_deck.format = line.text;
            } else if (line.role == LineRole::Note) {
                m_deck.notes.append(std::exchange(hasNotes, true) ? "\n" : "").append(line.text);
            } else if (line.pile) {
                m_pile = *line.pile;
                m_group.clear();
            } else if (line.role == LineRole::Heading) {
                m_group = slug(line.text);
            }
        }
        noteBlankLine(lines, m_deck, m_input);
        return std::move(m_deck);
    }

private:
    Result<> takeCard(const ListLine& line) {
        const Location where{m_input.fileName, line.number};
        const auto& [entry, tags, known, counted, bracketed] = line.reading;
        m_cards += entry.count;
        if (m_cards > limits::cardsInDeck)
            return tooManyCards(where, limits::cardsInDeck);
        if (entry.count == 0 && !std::exchange(m_notedZero, true))
            m_input.guesses.push_back(noCopiesNote(where, entry.name));
        const auto isNumber = [](std::string_view cell) { return parseCopies(cell).has_value(); };
        if (std::ranges::any_of(tags, isNumber) && !std::exchange(m_notedNumbers, true))
            m_input.guesses.push_back(
                {where, msg("Files", "The row has several numbers; %1 is taken as its count.").arg(entry.count),
                 msg("Files", "To choose, put the headings “count” and “name” above the columns.")});
        pileOf(m_deck, line.pile.value_or(pileByTags(tags))).push_back(entry);
        return {};
    }

    /// Archidekt sorts its groups by name, so the deck goes on below "Maybeboard". Each card repeats its group.
    [[nodiscard]] PileKind pileByTags(const std::vector<std::string_view>& tags) const {
        if (std::ranges::any_of(tags, tagSetsAside))
            return PileKind::Maybe;
        const auto namesGroup = [this](std::string_view tag) { return slug(tag.substr(0, tag.find('{'))) == m_group; };
        return !m_group.empty() && std::ranges::any_of(tags, namesGroup) ? PileKind::Main : m_pile;
    }

    const DeckInput& m_input;
    Deck m_deck;
    int m_cards = 0;
    PileKind m_pile = PileKind::Main;
    std::string m_group; // The heading above, unless it opened a pile.
    bool m_notedZero = false;
    bool m_notedNumbers = false;
};

} // namespace

Result<Deck> parseDeckList(const DeckInput& input) {
    ORBAT_TRY(std::vector<ListLine> lines, readListLines(input));
    settleListLines(lines, input);
    return ListDeckMaker(input).make(lines);
}

} // namespace orbat
