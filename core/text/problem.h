#pragma once

#include "core/text/message.h"

#include <tl/expected.hpp>

#include <string>
#include <vector>

namespace orbat {

/// Where in a file something is. Lines, rows and columns count from 1; 0 or empty means unknown.
struct Location {
    std::string file{};
    int line = 0;
    int column = 0;
    bool inTable = false; // The line is a row, and the column is shown as a letter.
    std::string sheet{};
};

struct Problem {
    Location where{};
    Message cause{};
    Message remedy{};

    /// "cards.yaml, line 3: Unknown kind. Did you mean…?"
    [[nodiscard]] Message describe() const;
};

using Problems = std::vector<Problem>;

/// A value, or everything that stood in its way. Errors cross layers as values, never as exceptions.
template <class T = void>
using Result = tl::expected<T, Problems>;
using Failure = tl::unexpected<Problems>;

Failure fail(Problems problems);
Failure fail(Message cause, Message remedy = {});
Failure fail(Location where, Message cause, Message remedy = {});

/// One problem a line.
Message describe(const Problems& problems);

/// A spreadsheet's name for a column: 1 is "A", 27 is "AA".
std::string columnLetters(int column);

} // namespace orbat
