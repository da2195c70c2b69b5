#pragma once

#include <string_view>

namespace orbat {

/// Whether a spreadsheet would run this text as a formula, so that delimited files put an apostrophe before it.
/// Text that begins with apostrophes and then such a formula gets one more, which keeps the guard reversible.
inline bool needsFormulaGuard(std::string_view text) {
    const std::size_t first = text.find_first_not_of("' \t\n");
    if (first == std::string_view::npos || std::string_view("=+-@").find(text[first]) == std::string_view::npos)
        return false;
    const bool negativeNumber = text[first] == '-' && text.size() > first + 1 &&
                                text.find_first_not_of("0123456789", first + 1) == std::string_view::npos;
    return !negativeNumber;
}

} // namespace orbat
