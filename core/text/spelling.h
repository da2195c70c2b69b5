#pragma once

#include "core/text/message.h"

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace orbat {

/// Specialise with `static constexpr auto words = spellings(…)`: an enum's fixed words in files, in its order.
template <class Enum>
struct Spellings;

template <class... Words>
constexpr auto spellings(Words... words) {
    return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <class Enum>
constexpr std::string_view spell(Enum value) {
    return Spellings<Enum>::words[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr auto allOf() {
    std::array<Enum, Spellings<Enum>::words.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

/// The index of `word`, forgiving letter case and spaces or underscores for hyphens.
std::optional<std::size_t> findWord(std::string_view word, std::span<const std::string_view> words);

template <class Enum>
std::optional<Enum> parseWord(std::string_view word) {
    const std::optional<std::size_t> index = findWord(word, Spellings<Enum>::words);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

/// Insertions, deletions, changes and swaps of neighbours from one text to the other; `limit + 1` if past `limit`.
int editDistance(std::string_view from, std::string_view to, int limit);

/// The word that `wrong` was most likely meant to be, if any is close.
std::optional<std::string_view> nearestWord(std::string_view wrong, std::span<const std::string_view> words);

/// "Did you mean “tank”?", or the valid words when none is close.
Message suggestWord(std::string_view wrong, std::span<const std::string_view> words);

} // namespace orbat
