#pragma once

#include <string_view>

namespace orbat {

/// The items of the longest YAML list that is in no other, written with dashes or in brackets. It takes a hundredth
/// of the time of parsing, and where the text is unusual it counts too few.
int longestOuterList(std::string_view text);

} // namespace orbat
