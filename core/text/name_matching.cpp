#include "core/text/name_matching.h"

#include "core/text/folding.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace orbat {
namespace {

bool isPlainLetter(char character) {
    return character >= 'a' && character <= 'z';
}

/// The bytes of the space or punctuation mark that `text` begins with; 0 if it begins with anything else.
std::size_t punctuationAt(std::string_view text) {
    if (static_cast<unsigned char>(text.front()) < 0x80)
        return isPlainLetter(text.front()) || isDigit(text.front()) ? 0 : 1;
    utf8proc_int32_t character = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
    const utf8proc_category_t category = length > 0 ? utf8proc_category(character) : UTF8PROC_CATEGORY_CN;
    return category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO ? static_cast<std::size_t>(length) : 0;
}

bool beginsWithLetters(std::string_view text, std::string_view letters) {
    while (!letters.empty() && !text.empty() && text.front() != '\n') {
        const std::size_t skipped = punctuationAt(text);
        if (skipped == 0 && text.front() != letters.front())
            return false;
        letters.remove_prefix(skipped == 0 ? 1 : 0);
        text.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    return letters.empty();
}

/// The value of a numeral from "i" to "xxxix"; 0 for any other word.
int romanValue(std::string_view word) {
    static constexpr std::array<std::string_view, 10> ones{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
    const std::size_t tens = std::min(word.find_first_not_of('x'), word.size());
    const auto one = std::ranges::find(ones, word.substr(tens));
    return tens > 3 || one == ones.end() ? 0 : static_cast<int>(10 * tens) + static_cast<int>(one - ones.begin());
}

} // namespace

std::string withoutPunctuation(std::string_view folded) {
    std::string letters;
    while (!folded.empty()) {
        const std::size_t skipped = punctuationAt(folded);
        if (skipped == 0)
            letters += folded.front();
        folded.remove_prefix(std::max<std::size_t>(skipped, 1));
    }
    return letters;
}

bool isListed(std::string_view word, std::string_view words) {
    if (word.empty())
        return false;
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' '))
            return true;
    }
    return false;
}

std::string withArabicNumerals(std::string_view folded) {
    const auto endsWord = [](char character) {
        return static_cast<unsigned char>(character) < 0x80 && !isPlainLetter(character) && !isDigit(character);
    };
    std::string text;
    while (!folded.empty()) {
        const std::string_view word(folded.begin(), std::ranges::find_if(folded, endsWord));
        if (const int value = text.empty() ? 0 : romanValue(word); value > 0)
            text += std::to_string(value);
        else
            text += word;
        text += folded.substr(word.size(), 1);
        folded.remove_prefix(std::min(word.size() + 1, folded.size()));
    }
    return text;
}

NamePart::NamePart(std::string folded) : m_typed(std::move(folded)), m_letters(withoutPunctuation(m_typed)) {}

bool NamePart::beginsWordOf(std::string_view name) const {
    if (m_letters.empty())
        return false;
    for (std::size_t at = name.find(m_letters.front()); at != name.npos; at = name.find(m_letters.front(), at + 1)) {
        const char before = at == 0 ? ' ' : name[at - 1];
        const bool insideWord = isDigit(name[at]) ? isDigit(before) : isPlainLetter(before);
        if (!insideWord && beginsWithLetters(name.substr(at), m_letters))
            return true;
    }
    return false;
}

} // namespace orbat
