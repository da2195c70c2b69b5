#include "core/text/folding.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <tuple>

namespace orbat {
namespace {

constexpr std::string_view asciiSpaces = " \t\r\n\f\v";

/// What Unicode decomposition leaves alone but people type as plain ASCII.
const char* plainSpelling(utf8proc_int32_t character) {
    switch (character) {
    case U'ł':
        return "l";
    case U'ø':
        return "o";
    case U'đ':
    case U'ð':
        return "d";
    case U'ħ':
        return "h";
    case U'ı':
        return "i";
    case U'æ':
        return "ae";
    case U'œ':
        return "oe";
    case U'þ':
        return "th";
    case U'‘':
    case U'’':
    case U'‚':
    case U'‛':
    case U'ʼ':
    case U'′':
    case U'´':
        return "'";
    case U'“':
    case U'”':
    case U'„':
        return "\"";
    case U'−':
        return "-";
    default:
        return utf8proc_category(character) == UTF8PROC_CATEGORY_PD ? "-" : nullptr;
    }
}

/// Accents and vowel points can be left out when typing; Japanese voicing marks and Indic vowels cannot.
bool isOptionalMark(utf8proc_int32_t character) {
    return (character >= 0x300 && character <= 0x36F) || (character >= 0x591 && character <= 0x5BD) ||
           (character >= 0x64B && character <= 0x652);
}

void appendAscii(std::string& folded, char character) {
    if (static_cast<unsigned char>(character) <= ' ') {
        if (!folded.empty() && folded.back() != ' ')
            folded += ' ';
    } else if (character >= 'A' && character <= 'Z') {
        folded += static_cast<char>(character - 'A' + 'a');
    } else {
        folded += character == '`' ? '\'' : character;
    }
}

void appendDecomposed(std::string& folded, utf8proc_int32_t character) {
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
    std::array<utf8proc_int32_t, 32> parts{}; // The longest decomposition in Unicode has 18.
    const auto count = utf8proc_decompose_char(character, parts.data(), parts.size(), options, nullptr);
    for (std::size_t i = 0; i < static_cast<std::size_t>(std::max<utf8proc_ssize_t>(count, 0)); ++i) {
        if (parts[i] < 0x80) {
            appendAscii(folded, static_cast<char>(parts[i]));
        } else if (const char* plain = plainSpelling(parts[i])) {
            folded += plain;
        } else if (!isOptionalMark(parts[i])) {
            std::array<utf8proc_uint8_t, 4> bytes{};
            folded.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(parts[i], bytes.data()));
        }
    }
}

} // namespace

std::string fold(std::string_view utf8) {
    std::string folded;
    folded.reserve(utf8.size());
    while (!utf8.empty()) {
        utf8proc_ssize_t length = 1;
        if (static_cast<unsigned char>(utf8.front()) < 0x80) {
            appendAscii(folded, utf8.front());
        } else {
            utf8proc_int32_t character = 0;
            length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()),
                                      static_cast<utf8proc_ssize_t>(utf8.size()), &character);
            if (length < 1) {
                length = 1;
                character = 0xFFFD;
            }
            if (const char* plain = plainSpelling(character))
                folded += plain;
            else
                appendDecomposed(folded, character);
        }
        utf8.remove_prefix(static_cast<std::size_t>(length));
    }
    if (!folded.empty() && folded.back() == ' ')
        folded.pop_back();
    return folded;
}

std::string slug(std::string_view utf8) {
    std::string id;
    for (const char character : fold(utf8)) {
        const bool kept = (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9') ||
                          static_cast<unsigned char>(character) >= 0x80;
        if (kept)
            id += character;
        else if (character != '\'' && !id.empty() && id.back() != '-')
            id += '-';
    }
    if (!id.empty() && id.back() == '-')
        id.pop_back();
    return id;
}

std::strong_ordering naturalOrder(std::string_view left, std::string_view right) {
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(left, right).in1 - left.begin());
    std::size_t start = same;
    while (start > 0 && isDigit(left[start - 1]))
        --start;
    const auto numberIn = [start](std::string_view text) {
        text.remove_prefix(start);
        return std::string_view(text.begin(), std::ranges::find_if_not(text, isDigit));
    };
    const auto byValue = [](std::string_view number) {
        const std::string_view digits = number.substr(std::min(number.find_first_not_of('0'), number.size()));
        return std::tuple(digits.size(), digits, number.size());
    };
    const std::string_view first = numberIn(left);
    const std::string_view second = numberIn(right);
    if (!first.empty() && !second.empty() && first != second)
        return byValue(first) <=> byValue(second);
    return left.substr(same, 1) <=> right.substr(same, 1);
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(asciiSpaces);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(asciiSpaces) - first + 1);
}

} // namespace orbat
