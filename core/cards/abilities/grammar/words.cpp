#include "core/cards/abilities/grammar/words.h"

#include "core/text/folding.h"
#include "core/text/name_matching.h"

#include "core/cards/markup.h"
#include <algorithm>
#include <array>
#include <utility>

namespace orbat::grammar {
namespace {

constexpr int largestNumber = 99'999;

constexpr auto numberWords =
    spellings("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
              "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty");

constexpr auto respellings = std::to_array<std::array<std::string_view, 3>>({
    {"armour", "armor"},
    {"armoured", "armored"},
    {"defence", "defense"},
    {"defences", "defenses"},
    {"supplies", "supply"},
    {"infra", "infrastructure"},
    {"vps", "vp"},
    {"whenever", "when"},
    {"whilst", "while"},
    {"versus", "against"},
    {"vs", "against"},
    {"max", "maximum"},
    {"min", "minimum"},
    {"headquarters", "hq"},
    {"technology", "tech"},
    {"onto", "on", "to"},
    {"cannot", "can", "not"},
    {"cant", "can", "not"},
    {"dont", "do", "not"},
    {"doesnt", "does", "not"},
    {"facedown", "face", "down"},
    {"faceup", "face", "up"},
    {"frontline", "front", "line"},
    {"frontlines", "front", "line"},
    {"upto", "up", "to"},
    {"wont", "will", "not"},
});

/// A bracket that opens with one of these changes the rule, and so does one that holds a limiting word anywhere.
constexpr std::string_view bindingOpeners = "if unless except but to up not no never at piercing with without ignoring "
                                            "ignores use for until while during or and each per choose";
constexpr std::string_view limitingWords = "only once min minimum max maximum limit below";

/// These may stand almost anywhere, and never change a rule.
constexpr std::string_view emphases =
    "also immediately instantly automatically simply completely however actually currently still now ever";

bool isAsciiLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

class Scanner {
public:
    Scanner(std::string_view text, const Names& names) : m_text(text), m_names(names) {
        m_capitalsTell = std::ranges::any_of(text, [](char letter) { return letter >= 'a' && letter <= 'z'; });
    }

    std::vector<Word> scan() && {
        while (m_at < m_text.size()) {
            const Character here = characterAt(m_at);
            if (isDigit(here.plain))
                number(m_at, 0);
            else if (isAsciiLetter(here.plain))
                word();
            else
                mark(here);
            if (here.plain != ' ' && here.plain != '\n')
                m_reached = m_at;
        }
        stop(m_reached);
        return std::move(m_words);
    }

private:
    /// `plain` is the ASCII character that it stands for: 'x' or 'X' for a letter of any other script.
    struct Character {
        char plain = '\0';
        std::size_t size = 0;
    };

    [[nodiscard]] Character characterAt(std::size_t at) const {
        if (at >= m_text.size())
            return {};
        const auto lead = static_cast<unsigned char>(m_text[at]);
        if (lead < 0x80)
            return {lead <= ' ' && lead != '\n' ? ' ' : lead == '`' ? '\'' : m_text[at], 1};
        std::size_t size = 1;
        while (at + size < m_text.size() && size < 4 && (static_cast<unsigned char>(m_text[at + size]) >> 6U) == 2)
            ++size;
        const std::string_view bytes = m_text.substr(at, size);
        if (isListed(bytes, "• ● ◦ ▪ ‣ ·"))
            return {'\a', size};
        if (isListed(bytes, "— →"))
            return {'>', size};
        if (isListed(bytes, "« »"))
            return {'"', size};
        const std::string folded = fold(bytes);
        if (folded.empty())
            return {' ', size};
        if (static_cast<unsigned char>(folded.front()) < 0x80)
            return {isAsciiLetter(folded.front()) ? 'X' : isDigit(folded.front()) ? '?' : folded.front(), size};
        return {lead < 0xC4 || lead == 0xE2 || lead >= 0xEF ? '?' : 'X', size};
    }

    [[nodiscard]] std::size_t afterSpaces(std::size_t at) const {
        while (characterAt(at).plain == ' ')
            at += characterAt(at).size;
        return at;
    }
    [[nodiscard]] std::size_t afterLetters(std::size_t at) const {
        while (isAsciiLetter(characterAt(at).plain))
            at += characterAt(at).size;
        return at;
    }
    [[nodiscard]] std::string wordAt(std::size_t at) const { return fold(m_text.substr(at, afterLetters(at) - at)); }
    [[nodiscard]] bool lastIs(std::string_view texts) const {
        return !m_words.empty() && isListed(m_words.back().text, texts);
    }
    [[nodiscard]] bool touchesLastWord() const {
        return !m_words.empty() && m_words.back().end == m_at && !m_words.back().letters.empty();
    }
    [[nodiscard]] bool atSentenceStart() const { return m_words.empty() || lastIs("."); }

    Word& add(Word::Sort sort, std::string_view text, std::size_t begin, std::size_t end) {
        m_words.push_back({.sort = sort, .text = std::string(text), .begin = begin, .end = end});
        m_words.back().opensParagraph = std::exchange(m_newParagraph, false);
        m_newLine = false;
        return m_words.back();
    }
    void addMark(std::string_view text, std::size_t size) {
        add(Word::Sort::Mark, text, m_at, m_at + size);
        m_at += size;
    }
    void stop(std::size_t end) {
        if (lastIs(", ;"))
            m_words.pop_back();
        if (!atSentenceStart())
            add(Word::Sort::Mark, ".", end, end);
    }

    void number(std::size_t begin, int sign) {
        int value = 0;
        const std::size_t first = m_at;
        for (; isDigit(characterAt(m_at).plain); ++m_at)
            value = std::min(value * 10 + (m_text[m_at] - '0'), largestNumber);
        if (m_newLine && sign == 0 && (m_text.substr(m_at, 2) == ". " || m_text.substr(m_at, 2) == ") ")) {
            add(Word::Sort::Mark, "•", begin, ++m_at);
            return;
        }
        Word& made = add(sign == 0 ? Word::Sort::Number : Word::Sort::Signed, std::to_string(value), begin, m_at);
        made.number = sign < 0 ? -value : value;
        made.letters = m_text.substr(first, m_at - first);
        if (sign != 0)
            made.text.insert(0, sign < 0 ? "-" : "+");
    }

    void word() {
        const std::size_t begin = m_at;
        std::string typed = wordAt(begin);
        m_at = afterLetters(begin);
        std::array<std::string_view, 3> spelt{typed, typed};
        const Character next = characterAt(m_at);
        if (isListed(typed, emphases) &&
            (atSentenceStart() ? !m_names.isInOwnName({.letters = typed}) : m_text[begin] >= 'a')) {
            m_at += next.plain == ',' && (atSentenceStart() || lastIs(",")) ? next.size : 0;
            return;
        }
        if (next.plain == '\'' && typed.ends_with('n') && wordAt(m_at + next.size) == "t") {
            spelt = {typed,
                     typed == "can"   ? "can"
                     : typed == "won" ? "will"
                                      : std::string_view(typed).substr(0, typed.size() - 1),
                     "not"};
            m_at += next.size + 1;
        } else if (typed == "p" && isDigit(next.plain) && !isDigit(characterAt(m_at + 1).plain)) {
            spelt[1] = "piercing";
        } else if (const auto other = std::ranges::find(respellings, typed, [](const auto& row) { return row[0]; });
                   other != respellings.end()) {
            spelt = *other;
        }
        Word& made = add(Word::Sort::Plain, spelt[1], begin, m_at);
        made.letters = typed;
        made.capital = m_capitalsTell && characterAt(begin).plain <= 'Z';
        if (const auto value = std::ranges::find(numberWords, typed); value != numberWords.end()) {
            made.sort = Word::Sort::Number;
            made.number = static_cast<int>(value - numberWords.begin());
            made.text = std::to_string(made.number);
        }
        if (!spelt[2].empty())
            add(Word::Sort::Plain, spelt[2], begin, m_at);
        if (next.plain == '.' && isListed(typed, "vs min max"))
            ++m_at;
    }

    void apostrophe(std::size_t size) {
        const std::string ending = wordAt(m_at + size);
        const bool touches = touchesLastWord();
        const std::size_t begin = m_at;
        m_at += size;
        if (touches && isListed(ending, "s re ve ll")) {
            const bool verb = ending != "s" || lastIs("it that there he she");
            m_at = afterLetters(m_at);
            add(verb ? Word::Sort::Plain : Word::Sort::Mark,
                !verb            ? "'s"
                : ending == "ve" ? "have"
                : ending == "ll" ? "will"
                                 : "is",
                begin, m_at)
                .letters = ending;
        } else if (touches && ending.empty() && m_words.back().text.ends_with('s')) {
            add(Word::Sort::Mark, "'s", begin, m_at);
        }
    }

    void quotation(std::size_t size) {
        std::size_t close = m_at + size;
        while (close < m_text.size() && characterAt(close).plain != '"' && m_text[close] != '\n')
            close += characterAt(close).size;
        const std::size_t end = close + characterAt(close).size;
        // Quotes around the whole text come from a spreadsheet, and mean nothing.
        if (characterAt(close).plain != '"' || (m_words.empty() && afterSpaces(end) == m_text.size())) {
            m_at += size;
            return;
        }
        const std::string_view inside = m_text.substr(m_at + size, close - m_at - size);
        add(Word::Sort::Quoted, '"' + std::string(inside), m_at, end).letters = withoutPunctuation(fold(inside));
        m_at = end;
    }

    [[nodiscard]] bool followsTrait() const {
        const std::span<const Word> before = std::span(m_words).first(m_words.size() - (lastIs(".") ? 1 : 0));
        for (std::size_t count = 1; count <= std::min<std::size_t>(before.size(), 4); ++count) {
            if (const auto trait = m_names.trait(before.last(count)); trait && trait->words == count)
                return true;
        }
        return false;
    }

    [[nodiscard]] bool isReminder(std::string_view inside) const {
        const std::string folded = fold(inside);
        std::string words = slug(folded);
        std::ranges::replace(words, '-', ' ');
        if (words.empty() || folded == "s")
            return true;
        if (followsTrait() && characterAt(m_at + 1).plain <= 'Z' && std::ranges::count(words, ' ') > 1)
            return !words.starts_with("once");
        bool limits = isDigit(words.front()) || isListed(words.substr(0, words.find(' ')), bindingOpeners);
        for (std::size_t at = 0; at < words.size(); at = std::min(words.find(' ', at), words.size()) + 1)
            limits = limits || isListed(words.substr(at, words.find(' ', at) - at), limitingWords);
        return !limits && std::ranges::count(words, ' ') > 1;
    }

    void bracket(char open) {
        if (open == '[' && lastIs(":")) {
            ++m_groups;
            return addMark("[", 1);
        }
        const std::size_t close = m_text.find(open == '(' ? ')' : ']', m_at);
        if (close == std::string_view::npos)
            return addMark("(", 1);
        const std::string_view inside = m_text.substr(m_at + 1, close - m_at - 1);
        if (inside.size() == 1 && !touchesLastWord() && (atSentenceStart() || lastIs(": ; , or -")))
            return addMark("•", 3);
        if (isReminder(inside)) {
            const char next = characterAt(afterSpaces(close + 1)).plain;
            if (inside.ends_with('.') && next >= 'A' && next <= 'Z')
                stop(close + 1);
            m_at = close + 1;
            return;
        }
        m_keptUntil = close;
        m_keptAsLabel = open == '[' && atSentenceStart();
        ++m_at;
    }

    void closingBracket(char close) {
        if (m_at == m_keptUntil) {
            if (m_keptAsLabel && !lastIs(". :") && isAsciiLetter(characterAt(afterSpaces(m_at + 1)).plain))
                return addMark(":", 1);
            if (lastIs("."))
                m_words.back().end = m_at + 1;
            ++m_at;
        } else if (close == ']' && m_groups > 0) {
            --m_groups;
            if (lastIs("."))
                m_words.pop_back();
            addMark("]", 1);
            stop(m_at);
        } else {
            addMark(")", 1);
        }
    }

    void dash(Character here) {
        const std::size_t begin = m_at;
        const char next = characterAt(m_at + here.size).plain;
        if (here.plain == '-' && touchesLastWord() && (isAsciiLetter(next) || isDigit(next))) {
            m_at += here.size;
        } else if (here.plain == '-' && isDigit(next)) {
            m_at += here.size;
            number(begin, -1);
        } else if (m_newLine) {
            addMark("•", here.size);
        } else if (lastIs("- :")) {
            m_at += here.size;
        } else {
            addMark("-", here.size);
        }
    }

    void lineBreak() {
        const char next = characterAt(afterSpaces(++m_at)).plain;
        m_inList = lastIs(": -") || (m_inList && next != '\n');
        const bool wrapped = lastIs(", ; : - or and then") || (next >= 'a' && next <= 'z' && m_startsWithCapital);
        if (!wrapped)
            stop(m_reached);
        m_newParagraph = m_newParagraph || (atSentenceStart() && !m_inList);
        m_newLine = true;
    }

    void fullStop(std::size_t size) {
        const char next = characterAt(m_at + size).plain;
        const bool inName = touchesLastWord() && (isDigit(next) || (isAsciiLetter(next) && m_words.back().capital));
        if (inName)
            return addMark("·", size);
        if (lastIs(", ;"))
            m_words.pop_back();
        if (atSentenceStart())
            m_at += size;
        else
            addMark(".", size);
    }

    /// An icon is read as its word: "Gain 2 {supply}."
    [[nodiscard]] bool isBraceOfIcon() const {
        const std::size_t open = m_text.rfind('{', m_at);
        return open != std::string_view::npos && m_at < open + iconLength(m_text.substr(open));
    }

    void mark(Character here) {
        switch (here.plain) {
        case '*':
            if (m_newLine && characterAt(m_at + 1).plain == ' ')
                return addMark("•", here.size);
            [[fallthrough]];
        case ' ':
        case '_':
            m_at += here.size;
            return;
        case '{':
        case '}':
            if (!isBraceOfIcon())
                break;
            m_at += here.size;
            return;
        case '\n':
            return lineBreak();
        case '\a':
            return addMark("•", here.size);
        case '.':
        case '!':
            return fullStop(here.size);
        case '\'':
            return apostrophe(here.size);
        case '"':
            return quotation(here.size);
        case '(':
        case '[':
            return here.size == 1 ? bracket(here.plain) : addMark("(", here.size);
        case ')':
        case ']':
            return here.size == 1 ? closingBracket(here.plain) : addMark(")", here.size);
        case '-':
        case '>':
            return dash(here);
        case '&':
            return addMark("and", here.size);
        case '/':
            return addMark(isListed(wordAt(afterSpaces(m_at + here.size)), "round turn battle game") ? "per" : "or",
                           here.size);
        case '+':
            if (!touchesLastWord() && isDigit(characterAt(afterSpaces(m_at + here.size)).plain))
                return number(std::exchange(m_at, afterSpaces(m_at + here.size)), 1);
            break;
        default:
            break;
        }
        addMark(std::string_view(&here.plain, 1), here.size);
    }

    std::string_view m_text;
    const Names& m_names;
    std::vector<Word> m_words;
    std::size_t m_at = 0;
    std::size_t m_reached = 0;                        // The end of the last character that is no space.
    std::size_t m_keptUntil = std::string_view::npos; // Where a bracket closes that is no reminder.
    int m_groups = 0;
    bool m_keptAsLabel = false;
    bool m_newLine = true;
    bool m_newParagraph = true;
    bool m_inList = false; // The lines that follow a colon stay in its paragraph.
    bool m_capitalsTell = true;
    bool m_startsWithCapital = characterAt(afterSpaces(0)).plain <= 'Z';
};

/// The dots of "Sd.Kfz. 251" end no sentence.
std::vector<Word> withoutMarksInOwnName(std::vector<Word> words, const Names& names) {
    std::vector<Word> kept;
    kept.reserve(words.size());
    std::size_t nameEnd = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i >= nameEnd && words[i].capital) {
            if (const std::size_t length = names.ownName(std::span(words).subspan(i)); length > 0)
                nameEnd = i + length;
        }
        const bool lastDot = i == nameEnd && i > 0 && names.ownNameEndsWithDot() && words[i].text == "." &&
                             i + 1 < words.size() && !words[i + 1].capital;
        if (!lastDot && (i >= nameEnd || !isListed(words[i].text, ". ·")))
            kept.push_back(std::move(words[i]));
    }
    return kept;
}

} // namespace

std::vector<Word> splitIntoWords(std::string_view text, const Names& names) {
    return withoutMarksInOwnName(Scanner(text, names).scan(), names);
}

} // namespace orbat::grammar
