#pragma once

#include <string>
#include <string_view>
#include <vector>

// The little that a designer can mark in a card's texts: **bold**, *italics* and icons such as {supply}.

namespace orbat {

struct TextRun {
    std::string text{}; // For an icon, the word between its braces.
    bool bold = false;
    bool italic = false;
    std::string icon{}; // Its name in a theme, such as "resource-supply".

    bool operator==(const TextRun&) const = default;
};

/// An asterisk without a partner on its line, one inside a word or between spaces, and an unknown word in braces stay
/// as they are.
std::vector<TextRun> styledRuns(std::string_view text);

/// For where there is no bold and no icon: "Gain 1 supply."
std::string withoutMarkup(std::string_view text);

/// The length of the icon that the text begins with, with its braces; 0 if it begins with none.
std::size_t iconLength(std::string_view text);

} // namespace orbat
