#pragma once

#include "core/cards/fields/typed_text.h"
#include "core/cards/vocabulary.h"

// What the readers and writers of phrases have in common.

namespace orbat {

inline void appendListed(std::string& list, std::string_view separator, std::string_view item) {
    list.append(list.empty() ? "" : separator).append(item);
}

/// With spaces around each plus sign, so that it is a word of its own.
inline std::string withPlusApart(std::string_view text) {
    std::string spaced;
    for (const char character : text)
        spaced += character == '+' ? std::string(" + ") : std::string(1, character);
    return spaced;
}

template <class T>
Result<T> unlessProblems(T value, Problems problems) {
    if (!problems.empty())
        return fail(std::move(problems));
    return value;
}

inline Problem unknownWord(std::string_view word, std::span<const std::string_view> words) {
    return typedWord(word, words).error().front();
}

/// "2x", "x2", "2×" or "2".
inline std::optional<int> multiplier(std::string_view word) {
    for (const std::string_view sign : spellings("x", "×")) {
        word.remove_prefix(word.starts_with(sign) ? sign.size() : 0);
        word.remove_suffix(word.ends_with(sign) ? sign.size() : 0);
    }
    return parseWholeNumber(word);
}

/// A unit class, also in the plural.
inline std::optional<UnitClass> unitClassWord(std::string_view word) {
    return parseWord<UnitClass>(word.ends_with('s') ? word.substr(0, word.size() - 1) : word);
}

} // namespace orbat
