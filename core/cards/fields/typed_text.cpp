#include "core/cards/fields/typed_text.h"

#include "core/cards/card_limits.h"
#include "core/text/folding.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace orbat {
namespace {

std::string_view withoutEndSpaces(std::string_view text) {
    static constexpr auto wideSpaces = spellings("\u00A0", "\u202F", "\u200B", "\u3000", "\uFEFF");
    for (std::size_t before = 0; before != text.size();) {
        text = trimmed(text);
        before = text.size();
        for (const std::string_view space : wideSpaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

} // namespace

std::string cleanText(std::string_view text) {
    text = withoutEndSpaces(text);
    if (text.find('\r') == std::string_view::npos)
        return std::string(text);
    std::string clean;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i, 2) != "\r\n")
            clean += text[i] == '\r' ? '\n' : text[i];
    }
    return clean;
}

std::vector<std::string_view> splitAny(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (const std::string_view part = trimmed(text.substr(0, end)); !part.empty())
            parts.push_back(part);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

std::string excerpt(std::string_view text) {
    std::size_t length = 60;
    if (text.size() <= length)
        return std::string(text);
    while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        --length;
    return std::string(text.substr(0, length)) + "…";
}

std::string idFromName(std::string_view name) {
    std::string id = slug(name);
    if (!id.empty())
        return id;
    // A name of nothing but punctuation is spelled out in hexadecimal.
    constexpr std::string_view digits = "0123456789abcdef";
    for (const char character : trimmed(name).substr(0, cardLimits::nameLength / 2)) {
        const auto byte = static_cast<unsigned char>(character);
        id += {digits[byte / 16U], digits[byte % 16U]};
    }
    return id;
}

std::optional<int> parseWholeNumber(std::string_view text) {
    const std::string folded = fold(text);
    std::string_view digits = folded;
    if (digits.starts_with('+') && !digits.starts_with("+-"))
        digits.remove_prefix(1);
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const std::string_view fraction = digits.substr(static_cast<std::size_t>(end - digits.data()));
    // "1,000" may be a thousand.
    const bool whole = fraction.empty() || ((fraction[0] == '.' || fraction[0] == ',') && fraction != ",000" &&
                                            fraction.find_first_not_of('0', 1) == std::string_view::npos);
    return error == std::errc() && whole ? std::optional(number) : std::nullopt;
}

Result<int> typedNumber(std::string_view text) {
    if (const std::optional<int> number = parseWholeNumber(text))
        return *number;
    return fail(msg("Cells", "“%1” is not a whole number.").arg(excerpt(text)));
}

Result<bool> typedFlag(std::string_view text) {
    static constexpr auto yes = spellings("true", "yes", "y", "x", "on", "✓", "wahr", "ja", "vrai", "oui", "verdadero",
                                          "si", "prawda", "tak", "истина", "да");
    static constexpr auto no = spellings("false", "no", "n", "-", "off", "falsch", "nein", "faux", "non", "falso",
                                         "falsz", "nie", "ложь", "нет");
    const std::optional<int> number = parseWholeNumber(text);
    if (number == 1 || findWord(text, yes))
        return true;
    if (number == 0 || findWord(text, no))
        return false;
    return fail(msg("Cells", "Unknown value “%1”.").arg(excerpt(text)),
                suggestWord(excerpt(text), spellings("true", "false")));
}

Result<double> typedMillimetres(std::string_view text) {
    constexpr double usualBleed = 3;
    std::string digits = fold(text);
    std::ranges::replace(digits, ',', '.');
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (const std::string_view unit = trimmed(end);
        error == std::errc() && std::isfinite(number) && (unit.empty() || unit == "mm"))
        return number;
    if (const Result<bool> flag = typedFlag(text))
        return *flag ? usualBleed : 0;
    return fail(msg("Cells", "Unknown value “%1”.").arg(excerpt(text)), msg("Cells", "For example: %1").arg("3 mm"));
}

std::string decimalText(double number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

Result<std::size_t> typedWord(std::string_view text, std::span<const std::string_view> words) {
    if (const std::optional<std::size_t> index = findWord(text, words))
        return *index;
    return fail(msg("Cells", "Unknown value “%1”.").arg(excerpt(text)), suggestWord(excerpt(text), words));
}

} // namespace orbat
