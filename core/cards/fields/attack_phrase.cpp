#include "core/cards/fields/phrase_words.h"
#include "core/cards/fields/phrases.h"
#include "core/text/folding.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace orbat {
namespace {

class AttackReader {
public:
    /// A stretch between commas goes on with the attack before it, unless it names a second range or token.
    void readStretch(std::string_view stretch) {
        const std::vector<std::string_view> words = splitAny(stretch, " /:=()|");
        if (std::ranges::any_of(words, [this](std::string_view word) {
                return (m_range && parseWord<Range>(word)) || (m_token && parseWord<Token>(word));
            }))
            endAttack();
        for (const std::string_view word : words)
            readWord(word);
    }

    void endAttack() {
        if (m_range && m_token && !m_wantsPiercing) {
            m_attack.range = *m_range;
            m_attack.token = *m_token;
            attacks.push_back(m_attack);
        } else if (m_begun && problems.empty()) {
            problems.push_back({{}, msg("Cells", "An attack needs a range and a token."), example()});
        }
        m_attack = {};
        m_range.reset();
        m_token.reset();
        m_begun = m_wantsPiercing = m_counted = m_pierces = false;
    }

    std::vector<Attack> attacks;
    Problems problems;

private:
    static Message example() {
        return msg("Cells", "For example: %1").arg("close damage p1; battle 2x pin p1 vs infantry inverse");
    }

    void readWord(std::string_view word) {
        static constexpr auto fillers = spellings("vs", "vs.", "against", "or", "and", "x", "×", "range", "at");
        m_begun = true;
        if (const auto range = parseWord<Range>(word)) {
            once(m_range.has_value(), word);
            m_range = range;
        } else if (const auto token = parseWord<Token>(word)) {
            once(m_token.has_value(), word);
            m_token = token;
        } else if (word == "p" || word == "piercing") {
            m_wantsPiercing = true;
        } else if (const auto piercing = m_wantsPiercing  ? parseWholeNumber(word)
                                         : word[0] == 'p' ? parseWholeNumber(word.substr(1))
                                                          : std::nullopt) {
            once(std::exchange(m_pierces, true), word);
            m_attack.piercing = *piercing;
            m_wantsPiercing = false;
        } else if (const auto count = multiplier(word)) {
            // A bare number after the token could as well be the piercing.
            once(std::exchange(m_counted, true) || (m_token && parseWholeNumber(word) && m_previous != "x"), word);
            m_attack.count = *count;
        } else if (const auto target = unitClassWord(word)) {
            m_attack.targets.push_back(*target);
        } else if (word == "inverse") {
            m_attack.inverse = true;
        } else if (!findWord(word, fillers)) {
            problems.push_back(strayWord(word));
        }
        m_previous = word;
    }

    void once(bool repeated, std::string_view word) {
        if (repeated)
            problems.push_back({{}, msg("Cells", "“%1” is out of place here.").arg(excerpt(word)), example()});
    }

    static Problem strayWord(std::string_view word) {
        std::vector<std::string_view> words{"inverse"};
        std::ranges::copy(Spellings<Range>::words, std::back_inserter(words));
        std::ranges::copy(Spellings<Token>::words, std::back_inserter(words));
        std::ranges::copy(Spellings<UnitClass>::words, std::back_inserter(words));
        Problem problem = unknownWord(word, words);
        if (!nearestWord(word, words))
            problem.remedy = example();
        return problem;
    }

    Attack m_attack;
    std::optional<Range> m_range;
    std::optional<Token> m_token;
    std::string_view m_previous;
    bool m_begun = false;
    bool m_wantsPiercing = false;
    bool m_counted = false;
    bool m_pierces = false;
};

} // namespace

std::string attacksPhrase(const std::vector<Attack>& attacks) {
    std::string text;
    for (const Attack& attack : attacks) {
        appendListed(text, "; ", spell(attack.range));
        if (attack.count != 1)
            text += ' ' + std::to_string(attack.count) + 'x';
        appendListed(text, " ", spell(attack.token));
        if (attack.piercing != 1 || (attack.token != Token::Cover && attack.token != Token::Swap))
            text += " p" + std::to_string(attack.piercing);
        for (std::size_t i = 0; i < attack.targets.size(); ++i)
            appendListed(text, i == 0 ? " vs " : "/", spell(attack.targets[i]));
        if (attack.inverse)
            text += " inverse";
    }
    return text;
}

Result<std::vector<Attack>> typedAttacks(std::string_view text) {
    AttackReader reader;
    for (const std::string_view attack : splitAny(text, ";\n")) {
        const std::string folded = fold(attack);
        for (const std::string_view stretch : splitAny(folded, ","))
            reader.readStretch(stretch);
        reader.endAttack();
    }
    return unlessProblems(std::move(reader.attacks), std::move(reader.problems));
}

} // namespace orbat
