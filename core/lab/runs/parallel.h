#pragma once

#include "core/support/progress.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace orbat::lab {

/// Games `begin` up to, but not including, `end`.
struct GameRange {
    std::int64_t begin = 0;
    std::int64_t end = 0;

    [[nodiscard]] std::int64_t size() const { return end - begin; }
    bool operator==(const GameRange&) const = default;
};

/// The threads that `wanted` stands for: 0 is one for each core.
std::size_t threadCount(int wanted);

/// Calls `work(worker, index)` once for each index, on `workers` threads of which the caller is one. False if
/// cancelled.
bool forEachIndex(GameRange range, std::size_t workers, const Progress& progress,
                  const std::function<void(std::size_t, std::int64_t)>& work);

/// Gathers `add(sum, index)` over a range; none if cancelled. Which thread takes which index is chance, so
/// `Sum::operator+=` must be exact and blind to order: whole numbers, minima and maxima, never floating point.
template <class Sum, class Add>
std::optional<Sum> sumOver(GameRange range, int threads, Progress& progress, const Sum& zero, const Add& add) {
    struct alignas(64) Part {
        Sum sum;
    };
    std::vector<Part> parts(threadCount(threads), Part{zero});
    const auto work = [&](std::size_t worker, std::int64_t index) {
        add(parts[worker].sum, index);
        progress.advance();
    };
    if (!forEachIndex(range, parts.size(), progress, work))
        return std::nullopt;
    Sum total = zero;
    for (const Part& part : parts)
        total += part.sum;
    return total;
}

} // namespace orbat::lab
