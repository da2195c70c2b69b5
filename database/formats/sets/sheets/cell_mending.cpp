#include "database/formats/sets/sheets/cell_mending.h"

#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr std::size_t longestMendedCell = 500;

/// Attacker and defender share their words, and so do kinds and types.
std::string keyOfWord(Field field, std::string_view word) {
    const Field shared = field == Field::Defender ? Field::Attacker : field == Field::Kind ? Field::Types : field;
    return "word:" + std::string(spell(shared)) + ':' + std::string(word);
}

std::vector<Fix> fixesOfWord(Field field) {
    std::vector<Fix> all;
    std::ranges::transform(vocabularyOf(field), std::back_inserter(all), readAs);
    all.push_back(leavingOut());
    return all;
}

std::vector<std::string> wholeNumbersIn(std::string_view text) {
    CellWords numbers = wordsOfCell(text.substr(0, longestMendedCell));
    std::erase_if(numbers, [](const std::string& word) { return !parseWholeNumber(word); });
    return numbers;
}

} // namespace

std::string RowTroubles::raise(Field field, Finding finding) {
    Problem problem = finding.problem;
    std::string fix = findings.settle(std::move(finding));
    if (fix.empty()) {
        problems.push_back(std::move(problem));
        unreadable.set(static_cast<std::size_t>(field));
    }
    return fix;
}

void RowTroubles::raise(Field field, const Problem& problem) {
    raise(field, Finding{problem.cause.english(), problem});
}

std::optional<std::string_view> likelySlipOf(std::string_view word, std::span<const std::string_view> words) {
    const int slips = word.size() >= 7 ? 2 : 1;
    const std::optional<std::string_view> nearest = word.size() >= 4 ? nearestWord(word, words) : std::nullopt;
    const bool numbered = word.size() - (word.rfind('-') + 1) <= 2; // "army-a" is no slip for "army-b".
    return nearest && !numbered && editDistance(word, *nearest, slips) <= slips ? nearest : std::nullopt;
}

std::optional<std::string> CellMender::read(Card& card, Field field, std::string_view text, AttackContext context) {
    const bool standsAlone =
        context.range.empty() && context.piercing.empty() && context.target.empty() && context.count.empty();
    const Result<> plain = setCell(card, field, text);
    if (plain && standsAlone)
        return std::string(text);

    CellWords words = wordsOfCell(text.substr(0, longestMendedCell));
    if (!spellOutInitials(field, text, words) || !mendWords(field, words) ||
        (field == Field::Attacks && hasBareNumber(words) && !settleBareNumber(text, context)))
        return std::nullopt;
    const std::string reworded = cellOfWords(field, words, context);
    const Result<> read = text.size() <= longestMendedCell && (!reworded.empty() || words.empty())
                              ? setCell(card, field, reworded)
                              : plain;
    if (read && vocabularyOf(field).empty())
        m_troubles.findings.note(
            m_where, msg("Files", "“%1” under “%2” is read as %3.").arg(cleanText(text)).arg(m_heading).arg(reworded));
    if (read)
        return reworded;

    std::optional<std::string> instead = replacementFor(field, text, (standsAlone ? plain : read).error().front());
    if (instead)
        std::ignore = setCell(card, field, *instead);
    return instead;
}

std::optional<int> CellMender::readNumber(Field field, std::string_view text) {
    if (const std::optional<int> number = parseWholeNumber(text))
        return number;
    CellWords words = wordsOfCell(text.substr(0, longestMendedCell));
    std::erase_if(words, [](const std::string& word) {
        return findWord(word, spellings("vp", "vps", "victory", "point", "points", "x", "p", "+")) ||
               parseWord<Resource>(orbatsWord(Field::Provides, word));
    });
    if (const std::optional<int> number = parseWholeNumber(cellOfWords(Field::Armor, words)))
        return number;
    const std::optional<std::string> instead = replacementFor(field, text, typedNumber(text).error().front());
    return instead ? parseWholeNumber(*instead) : std::nullopt;
}

CardSort CellMender::readSort(Field field, std::string_view text) {
    CellWords words;
    for (const std::string& word : wordsOfCell(text.substr(0, longestMendedCell))) {
        const bool known = orbatsWord(field, word) != word;
        for (const std::string_view part : known ? std::vector<std::string_view>{word} : splitAny(word, "-"))
            words.emplace_back(part);
    }
    return mendWords(field, words) ? sortNamedBy(words) : CardSort();
}

bool CellMender::mendWords(Field field, CellWords& words) {
    const std::vector<std::string_view> vocabulary = vocabularyOf(field);
    const bool isSort = field == Field::Kind || field == Field::Types;
    const CardSort sort = isSort ? sortNamedBy(words) : CardSort();
    bool mended = true;
    for (std::string& word : words) {
        const std::string_view meant = orbatsWord(field, word);
        if (meant != word && std::ranges::count(vocabulary, meant) > 0) {
            const Message reading = msg("Files", "Orbat has no word “%1” under “%2”.").arg(word).arg(m_heading);
            word = m_troubles.findings.settle(
                {keyOfWord(field, word), {m_where, reading}, false, fixesOfWord(field), std::string(meant)});
        } else if (!strayWordIn(field, {word}).empty() && !(isSort && word == spell(Kind::Draft))) {
            const std::span<const std::string_view> own = field == Field::Kind    ? Spellings<Kind>::words
                                                          : field == Field::Types ? Spellings<UnitType>::words
                                                                                  : std::span(vocabulary);
            Finding finding{keyOfWord(field, word), typedWord(word, own).error().front(), true, fixesOfWord(field)};
            finding.problem.where = m_where;
            const bool describes = !sort.kinds.empty() || !sort.types.empty(); // As "heavy" does in "Heavy Tank".
            finding.proposed = likelySlipOf(word, vocabulary).value_or(describes ? fixes::leaveOut : "");
            word = m_troubles.raise(field, std::move(finding));
            mended = mended && !word.empty();
        }
    }
    std::erase(words, fixes::leaveOut);
    return mended;
}

bool CellMender::spellOutInitials(Field field, std::string_view text, CellWords& words) {
    CellWords spelt = initialsSpeltOut(field, words);
    if (spelt.empty())
        return true;
    words = std::move(spelt);
    const Message reading = msg("Files", "“%1” under “%2” seems to be short for “%3”.")
                                .arg(excerpt(text))
                                .arg(m_heading)
                                .arg(cellOfWords(Field::Name, words));
    const Fix agree{"initials", msg("Files", "Read such letters as initials")};
    return !m_troubles.raise(field, {keyOfWord(field, "#initials"), {m_where, reading}, true, {agree}, "initials"})
                .empty();
}

bool CellMender::settleBareNumber(std::string_view text, AttackContext& context) {
    using enum AttackContext::BareNumber;
    if (!context.piercing.empty()) {
        context.bareNumber = Count;
        return true;
    }
    const std::string fix = m_troubles.raise(
        Field::Attacks,
        {"word:attacks:#",
         {m_where, msg("Files", "The number in “%1” could be the piercing or a count.").arg(excerpt(text)),
          msg("Cells", "For example: %1").arg("close damage p1; battle 2x pin p1")},
         true,
         {{"piercing", msg("Files", "Read such a number as the piercing")},
          {"count", msg("Files", "Read such a number as a count of tokens")}},
         "piercing"});
    context.bareNumber = fix == "count" ? Count : Piercing;
    return !fix.empty();
}

std::optional<std::string> CellMender::replacementFor(Field field, std::string_view text, const Problem& problem) {
    Finding finding{"cell:" + std::string(spell(field)) + ':' + fold(excerpt(text)),
                    {m_where, problem.cause, problem.remedy}};
    if (isNumberField(field) || field == Field::Provides || field == Field::Breakthrough || field == Field::Custom) {
        const std::vector<std::string> numbers = wholeNumbersIn(text);
        std::ranges::transform(numbers, std::back_inserter(finding.fixes), readAs);
        if (numbers.size() == 1 && text.find_first_of("+-xX/") == text.npos) // "3?" or "2*"
            finding.proposed = numbers.front();
    }
    finding.fixes.push_back(leavingOut());
    if (field == Field::Custom || concernsPicture(field)) // No rule depends on it.
        finding.proposed = finding.proposed.empty() ? fixes::leaveOut : finding.proposed;
    const std::string fix = m_troubles.raise(field, std::move(finding));
    return fix.empty() ? std::nullopt : std::optional(fix == fixes::leaveOut ? std::string() : fix);
}

} // namespace orbat
