#pragma once

#include "core/text/problem.h"

#include <QPageRanges>

#include <cstdint>
#include <vector>

namespace orbat {

/// Which pages of a document to put out, and in what order. Orbat applies it itself, so that it happens exactly once.
struct PageChoice {
    enum class Parity : std::uint8_t { Both, Odd, Even };

    QPageRanges ranges{}; // Empty for all.
    Parity parity = Parity::Both;
    bool reversed = false;

    /// The chosen ones of that many pages, counted from 0. Fails if there are none.
    [[nodiscard]] Result<std::vector<int>> among(int pageCount) const;
    [[nodiscard]] bool takesAllOf(int pageCount) const;
};

/// From text such as "1-3, 7".
Result<QPageRanges> parsePageRanges(const QString& text);

} // namespace orbat
