#include "core/cards/abilities/reading.h"
#include "core/cards/card_limits.h"
#include "core/text/folding.h"
#include "core/text/spelling.h"

#include <set>

// Both kinds of help come from the words that the grammar would have accepted where it stopped.

namespace orbat {
namespace grammar {
namespace {

bool isLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/// What may follow a text, each word once, in the order of the grammar.
std::vector<Expected> expectedAfter(std::string_view text, const Names& names) {
    // No rule takes this sign, so the last sentence stops at it.
    const std::string unfinished = std::string(text) + " ?";
    const std::vector<Word> words = splitIntoWords(unfinished, names);
    std::vector<Expected> expected;
    for (std::size_t at = 0; at < words.size();) {
        Parse parse = parseSentence(words, at, names, Expecting::Yes);
        at = endOfSentence(words, parse);
        if (parse.furthest >= words.size() || words[parse.furthest].begin != unfinished.size() - 1)
            continue;
        for (Expected& one : parse.expected) {
            if (const auto known = std::ranges::find(expected, one.word, &Expected::word); known != expected.end())
                known->usual = known->usual || one.usual;
            else
                expected.push_back(std::move(one));
        }
    }
    return expected;
}

std::string asWritten(const std::string& word) {
    return word == "vp" ? "VP" : word == "hq" ? "HQ" : word == "hqs" ? "HQs" : word;
}

/// Tries small changes around the word at fault, the least first, and goes on from those that get further.
class NearestSearch {
public:
    NearestSearch(const Card& card, const Names& names) : m_card(card), m_names(names) {}

    std::string from(const std::string& text, int changes) {
        const std::optional<Objection> objection = firstObjection(text);
        if (!objection || m_bytesLeft < 0)
            return {};
        const std::vector<Expected> expected = expectedAfter(text.substr(0, objection->begin), m_names);
        for (const bool slight : {true, false}) {
            std::vector<std::string> further;
            for (std::string& tried :
                 slight ? slightChanges(text, *objection, expected) : largerChanges(text, *objection, expected)) {
                tried = tidied(tried, text);
                if (tried.empty() || m_bytesLeft < 0 || !m_tried.insert(tried).second)
                    continue;
                const std::optional<Objection> next = firstObjection(tried);
                if (!next)
                    return tried;
                if (tried.size() - next->begin + 1 < text.size() - objection->end)
                    further.push_back(tried);
            }
            if (std::string found = changes > 1 && !further.empty() ? from(further.front(), changes - 1) : "";
                !found.empty())
                return found;
        }
        return {};
    }

private:
    std::optional<Objection> firstObjection(const std::string& text) {
        m_bytesLeft -= std::ssize(text) + 20;
        const std::vector<Passage> passages = readPassages(text, m_card, m_names);
        for (const Passage& passage : passages) {
            if (passage.objection)
                return passage.objection;
        }
        const bool plays = std::ranges::any_of(passages, [](const Passage& one) { return !one.abilities.empty(); });
        return plays ? std::nullopt : std::optional(Objection{0, text.size()});
    }

    static std::string replaced(std::string text, std::size_t begin, std::size_t end, std::string_view with) {
        return text.replace(begin, end - begin, with);
    }

    static std::string tidied(std::string_view text, std::string_view original) {
        std::string tidy;
        for (const char byte : text) {
            const bool mark = byte == '.' || byte == ',' || byte == ';' || byte == ':';
            while (mark && !tidy.empty() && (tidy.back() == ' ' || tidy.back() == ',' || tidy.back() == ';'))
                tidy.pop_back();
            if ((byte != ' ' && !mark) || (!tidy.empty() && tidy.back() != ' ' && (!mark || tidy.back() != '.')))
                tidy += byte;
        }
        if (!tidy.empty() && isLetter(tidy.front()) && original.front() <= 'Z')
            tidy.front() = static_cast<char>(tidy.front() & ~' ');
        return std::string(trimmed(tidy));
    }

    /// A slip of the pen, a number that is too large, an unknown noun, or one word too many.
    [[nodiscard]] std::vector<std::string> slightChanges(const std::string& text, const Objection& at,
                                                         const std::vector<Expected>& expected) const {
        std::vector<std::string> changes;
        const std::string typed = fold(text.substr(at.begin, at.end - at.begin));
        for (int distance = 1; distance <= (typed.size() > 4 ? 2 : 1) && typed.size() > 2; ++distance) {
            for (const Expected& one : expected) {
                if (editDistance(typed, fold(one.word), distance) == distance)
                    changes.push_back(replaced(text, at.begin, at.end, asWritten(one.word)));
            }
        }
        for (const Word& word : splitIntoWords(text, m_names)) {
            if (word.begin < at.begin || word.end > at.end || !isDigit(text[word.end - 1]) || word.letters.empty())
                continue;
            for (const int number : {99, 10, 9, 8, 1}) {
                if (number < std::abs(word.number) || word.number == 0)
                    changes.push_back(replaced(text, word.end - word.letters.size(), word.end,
                                               std::to_string(word.number == 0 ? 1 : number)));
            }
        }
        if (typed.find(' ') == std::string::npos) {
            changes.push_back(replaced(text, at.begin, at.end, typed.ends_with('s') ? "units" : "unit"));
            changes.push_back(replaced(text, at.begin, at.end, ""));
        }
        return changes;
    }

    /// A word added or exchanged, or a phrase left out.
    [[nodiscard]] std::vector<std::string> largerChanges(const std::string& text, const Objection& at,
                                                         const std::vector<Expected>& expected) const {
        constexpr std::size_t longestCut = 12; // In words, on each side.
        std::vector<std::string> changes;
        for (const std::string_view ending : {" for free", " a card", " an enemy unit", " this round"})
            changes.push_back(replaced(text, at.end, at.end, ending));
        std::vector<std::size_t> begins;
        std::vector<std::size_t> ends;
        for (const Word& word : splitIntoWords(text, m_names)) {
            if (word.begin <= at.begin)
                begins.insert(begins.begin(), word.begin);
            if (word.end >= at.end)
                ends.push_back(word.end);
        }
        for (std::size_t cut = 0; cut < 2 * longestCut; ++cut) {
            for (std::size_t before = 0; before <= cut; ++before) {
                if (before < std::min(begins.size(), longestCut) && cut - before < std::min(ends.size(), longestCut))
                    changes.push_back(replaced(text, begins[before], ends[cut - before], ""));
            }
        }
        for (const bool keeps : {true, false}) {
            for (const Expected& one : expected) {
                if (one.usual)
                    changes.push_back(replaced(text, at.begin, keeps ? at.begin : at.end, asWritten(one.word) + ' '));
            }
        }
        return changes;
    }

    const Card& m_card;
    const Names& m_names;
    std::set<std::string> m_tried;
    std::ptrdiff_t m_bytesLeft = 30'000; // To read in all, which bounds the time.
};

} // namespace

std::string nearestPlayable(std::string_view passage, const Card& card, const Names& names) {
    constexpr int mostChanges = 3;
    return NearestSearch(card, names).from(std::string(passage), mostChanges);
}

} // namespace grammar

AbilityCompletions completionsAt(std::string_view text, std::size_t cursor, const Card& card,
                                 std::span<const CardSet> sets) {
    text = text.substr(0, cursor);
    AbilityCompletions found{text.size()};
    if (text.size() > std::size_t{4} * cardLimits::abilityLength)
        return found;
    while (found.begin > 0 && grammar::isLetter(text[found.begin - 1]))
        --found.begin;
    const std::string typed = fold(text.substr(found.begin));
    const std::string_view before = trimmed(text.substr(0, found.begin));
    const bool capital = typed.empty() ? before.empty() || before.ends_with('.') : text[found.begin] <= 'Z';
    std::vector<grammar::Expected> expected =
        grammar::expectedAfter(text.substr(0, found.begin), grammar::Names(card, sets));
    std::stable_partition(expected.begin(), expected.end(), [](const grammar::Expected& one) { return one.usual; });
    for (const grammar::Expected& one : expected) {
        if (!grammar::isLetter(one.word.front()) || (typed.empty() ? !one.usual : !fold(one.word).starts_with(typed)))
            continue;
        std::string word = grammar::asWritten(one.word);
        if (capital)
            word.front() = static_cast<char>(word.front() & ~' ');
        if (std::ranges::find(found.words, word) == found.words.end())
            found.words.push_back(std::move(word));
    }
    return found;
}

} // namespace orbat
