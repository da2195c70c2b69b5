#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"
#include "database/formats/decks/deck_headings.h"
#include "database/formats/decks/list_lines.h"

#include <algorithm>
#include <set>
#include <utility>

namespace orbat {
namespace {

bool isCardLine(const ListLine& line) {
    return line.role == LineRole::Card;
}

class ListSettler {
public:
    ListSettler(std::vector<ListLine>& lines, const DeckInput& input) : m_lines(lines), m_input(input) {}

    void settle() {
        settleGroups(settleGroups(false));
        m_hasTitle = std::ranges::count(m_lines, LineRole::Title, &ListLine::role) > 0;
        m_countedCards = std::ranges::count_if(
            m_lines, [](const ListLine& line) { return isCardLine(line) && line.reading.counted; });
        settleUnderlined();
        m_firstCard = static_cast<std::size_t>(std::ranges::find_if(m_lines, isCardLine) - m_lines.begin());
        settleOpeningComments();
        const bool countsAll = m_countedCards > 0 && std::ranges::none_of(m_lines, [this](const ListLine& line) {
                                   return isCardLine(line) && !line.reading.counted && &line != &m_lines.front();
                               });
        for (std::size_t i = 0; i < m_lines.size(); ++i) {
            if (m_lines[i].role == LineRole::Doubtful)
                settleDoubtful(i, countsAll);
        }
    }

private:
    [[nodiscard]] bool followedBy(std::size_t index, LineRole role) const {
        return index + 1 < m_lines.size() && m_lines[index + 1].role == role;
    }
    [[nodiscard]] bool rightAbove(std::size_t index, LineRole role) const {
        return followedBy(index, role) && !m_lines[index + 1].afterBlank;
    }

    /// The number of cards that a line announces, if it is a heading: "Heavy guns (4)" or "24 Units".
    static std::optional<int> announcedSize(const ListLine& line) {
        const LineReading& reading = line.reading;
        if (!isCardLine(line) || line.pile)
            return std::nullopt;
        if (reading.counted && !reading.bracketed)
            return !reading.known && isCountedHeading(line.text) ? std::optional(reading.entry.count) : std::nullopt;
        return !reading.known || (reading.bracketed && isGroupHeading(line.text)) ? sizeInHeading(line.text)
                                                                                  : std::nullopt;
    }

    /// Makes a line such as "Heavy guns (4)" a heading if the cards below it add up to its number. A single line
    /// below could match by chance, so that counts only with a heading's usual words, or if `styleIsProven` says that
    /// the list has other such headings. True if any heading was found.
    bool settleGroups(bool styleIsProven) {
        bool found = false;
        for (auto line = m_lines.begin(); line != m_lines.end(); ++line) {
            const std::optional<int> size = announcedSize(*line);
            if (!size)
                continue;
            std::int64_t cards = 0;
            int entries = 0;
            for (auto below = line + 1;
                 below != m_lines.end() && below->role != LineRole::Heading && !announcedSize(*below); ++below) {
                if (isCardLine(*below) || below->role == LineRole::Doubtful) {
                    cards += below->reading.entry.count;
                    ++entries;
                }
            }
            const std::optional<PileKind> pile = pileOfHeading(line->reading.entry.name);
            if (cards == *size && (entries > 1 || styleIsProven || pile || endsLikeGroupHeading(line->text))) {
                line->role = LineRole::Heading;
                line->pile = pile;
                found = true;
            }
        }
        return found;
    }

    void settleUnderlined() {
        for (std::size_t i = 0; i < m_lines.size() && m_countedCards > 0; ++i) {
            ListLine& line = m_lines[i];
            const bool bare = line.role == LineRole::Doubtful || (isCardLine(line) && !line.reading.counted);
            const bool apart = line.afterBlank || m_lines[i - 1].role == LineRole::Rule;
            if (!bare || !apart || !rightAbove(i, LineRole::Rule))
                continue;
            line.pile = pileOfHeading(line.text);
            const bool opens = i == 0 || (i == 1 && m_lines.front().role == LineRole::Rule);
            if (opens && !m_hasTitle && !line.pile && !isGroupHeading(line.text))
                guess(line, LineRole::Title);
            else
                line.role = LineRole::Heading;
        }
    }

    /// As Cockatrice writes them: the first "//" comment is the deck's name, and those below it are its notes.
    void settleOpeningComments() {
        const auto headsCards = [this](std::size_t i) {
            return m_lines[i].role == LineRole::Comment && rightAbove(i, LineRole::Card);
        };
        bool commentsAreHeadings = false;
        for (std::size_t i = m_firstCard; i < m_lines.size(); ++i)
            commentsAreHeadings = commentsAreHeadings || (headsCards(i) && !m_lines[i].pile);
        for (std::size_t i = 0; i < m_firstCard && !m_lines[i].pile; ++i) {
            ListLine& line = m_lines[i];
            if (line.role != LineRole::Comment || !line.slashed || isRule(line.text) || isGroupHeading(line.text) ||
                isCountedHeading(line.text) || isCardTally(line.text) || line.text.starts_with("Deck file for ") ||
                (headsCards(i) && (commentsAreHeadings || m_hasTitle)))
                continue;
            line.role = std::exchange(m_hasTitle, true) ? LineRole::Note : LineRole::Title;
        }
    }

    /// A line without a count is one copy of a card. But in a list that counts all its other cards, one that stands
    /// apart from them is a title, a heading or a remark.
    void settleDoubtful(std::size_t index, bool countsAll) {
        ListLine& line = m_lines[index];
        line.role = LineRole::Card;
        if (line.reading.known) { // A card with a name such as "Sideboard" or "Infantry".
            line.pile = m_countedCards > 0 ? pileOfHeading(line.text) : std::nullopt;
            if (line.pile)
                line.role = LineRole::Heading;
            else if (countsAll && followedBy(index, LineRole::Card))
                guess(line, LineRole::Heading);
            return;
        }
        if (line.text.find("://") != line.text.npos)
            return guess(line, LineRole::Note);
        const bool opening = index < m_firstCard && !underHeading(index);
        const bool apart = line.afterBlank || m_lines[index - 1].role == LineRole::Note;
        const bool touchesCard = rightAbove(index, LineRole::Card);
        if (!countsAll || !(opening || apart) || (touchesCard && (m_countedCards < 2 || isMistypedCard(line))))
            return;
        const bool sentence = std::ranges::count(line.text, ' ') >= 4 || line.text.find(": ") != line.text.npos ||
                              line.text.ends_with('.') || line.text.ends_with('!');
        if (opening && !m_hasTitle && !(touchesCard && hasBareHeadings()))
            guess(line, LineRole::Title);
        else if (!sentence && followedBy(index, LineRole::Card) && (touchesCard || !opening))
            guess(line, LineRole::Heading);
        else if (opening || sentence)
            guess(line, LineRole::Note);
    }

    [[nodiscard]] bool underHeading(std::size_t index) const {
        return index > 0 && (m_lines[index - 1].role == LineRole::Heading || isCardLine(m_lines[index - 1]));
    }

    [[nodiscard]] bool hasBareHeadings() const {
        for (std::size_t i = m_firstCard; i < m_lines.size(); ++i) {
            if (m_lines[i].role == LineRole::Doubtful && m_lines[i].afterBlank && rightAbove(i, LineRole::Card))
                return true;
        }
        return false;
    }

    bool isMistypedCard(const ListLine& line) {
        constexpr int mostSearches = 20; // Each reads the whole catalogue.
        if (isDigit(line.text.front()) || m_input.catalogue.findSet(line.reading.entry.card.set))
            return true;
        if (++m_searches > mostSearches)
            return false;
        const std::vector<std::string> nearest = m_input.catalogue.nearestNames(line.text, 1);
        return !nearest.empty() && editDistance(fold(line.text), fold(nearest.front()), 1) <= 1;
    }

    /// The first guess of each kind gets a note.
    void guess(ListLine& line, LineRole role) {
        line.role = role;
        m_hasTitle = m_hasTitle || role == LineRole::Title;
        if (!m_guessed.insert(role).second)
            return;
        Message cause = role == LineRole::Title ? msg("Files", "“%1” is taken as the deck’s name.")
                        : role == LineRole::Note ? msg("Files", "“%1” and lines like it are taken as the deck’s notes.")
                                                 : msg("Files", "“%1” and lines like it are taken as headings.");
        m_input.guesses.push_back({{m_input.fileName, line.number},
                                   std::move(cause).arg(excerpt(line.text)),
                                   msg("Files", "If it is a card, write its count.")});
    }

    std::vector<ListLine>& m_lines;
    const DeckInput& m_input;
    std::ptrdiff_t m_countedCards = 0;
    std::size_t m_firstCard = 0;
    bool m_hasTitle = false;
    int m_searches = 0;
    std::set<LineRole> m_guessed;
};

} // namespace

void settleListLines(std::vector<ListLine>& lines, const DeckInput& input) {
    ListSettler(lines, input).settle();
}

} // namespace orbat
