#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace orbat {

/// The indexes below `count`, the one with the highest score first. Equal ones keep their order.
template <class Score>
std::vector<std::size_t> highestFirst(std::size_t count, Score score) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), score);
    return order;
}

} // namespace orbat
