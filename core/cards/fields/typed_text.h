#pragma once

#include "core/text/problem.h"
#include "core/text/spelling.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Single values as people type them and spreadsheets save them. The problems have no location.

namespace orbat {

/// Without stray spaces at either end, no-break ones included, and with "\n" for every kind of line break.
std::string cleanText(std::string_view text);

/// The parts between any of `separators`, trimmed, without the empty ones.
std::vector<std::string_view> splitAny(std::string_view text, std::string_view separators);

/// A user's text, cut short if it would swamp a message.
std::string excerpt(std::string_view text);

/// The id of a card or set that is given none. Never empty unless the name is.
std::string idFromName(std::string_view name);

/// Takes "2", "+2", "−2", "2.0" and "2,0".
std::optional<int> parseWholeNumber(std::string_view text);
Result<int> typedNumber(std::string_view text);
/// Takes "true", "yes", "x", "1" and their opposites, also as spreadsheets in Orbat's other languages save them.
Result<bool> typedFlag(std::string_view text);
/// Takes "3", "3,175" and "3 mm"; "yes" is the 3 mm that print shops ask for as bleed, and "no" is 0.
Result<double> typedMillimetres(std::string_view text);
/// With a point, and no more digits than it takes to read back the same.
std::string decimalText(double number);
Result<std::size_t> typedWord(std::string_view text, std::span<const std::string_view> words);

template <class Enum>
Result<Enum> typedWord(std::string_view text) {
    return typedWord(text, Spellings<Enum>::words).map([](std::size_t index) { return static_cast<Enum>(index); });
}

/// Moves a value that was read into `target`, or its problems into `problems`.
template <class T, class Target>
void storeOrReport(Result<T> value, Target& target, Problems& problems) {
    if (value)
        target = std::move(*value);
    else
        problems.insert(problems.end(), value.error().begin(), value.error().end());
}

} // namespace orbat
