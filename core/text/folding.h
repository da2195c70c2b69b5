#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace orbat {

/// The form in which names are compared: no case, no accents, one kind of apostrophe, quote, dash and space, and no
/// stray spaces. "Łódź" and " LODZ" fold alike.
std::string fold(std::string_view utf8);

/// An id made from a name: "Sd.Kfz. 251/1" gives "sd-kfz-251-1". Letters of other scripts stay.
std::string slug(std::string_view utf8);

/// The order of every list: numbers count by value, so "squad 2" comes before "squad 10". Only equal texts tie.
/// Fold names first.
std::strong_ordering naturalOrder(std::string_view left, std::string_view right);

struct NaturalLess {
    bool operator()(std::string_view left, std::string_view right) const {
        return std::is_lt(naturalOrder(left, right));
    }
};
inline constexpr NaturalLess naturalLess;

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

/// Without ASCII white space at either end.
std::string_view trimmed(std::string_view text);

} // namespace orbat
