#pragma once

#include <cstdint>

namespace orbat::lab {

/// The normal quantile of a two-sided 95 % interval.
inline constexpr double z95 = 1.959963984540054;

/// A measured figure and its 95 % interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    [[nodiscard]] bool clearlyAbove(double mark) const { return low > mark; }
    [[nodiscard]] bool clearlyBelow(double mark) const { return high < mark; }
    [[nodiscard]] double margin() const { return (high - low) / 2; }
    bool operator==(const Estimate&) const = default;
};

/// How often something happened.
struct Share {
    std::int64_t hits = 0;
    std::int64_t trials = 0;

    void add(bool hit) {
        hits += hit ? 1 : 0;
        ++trials;
    }
    Share& operator+=(const Share& other);
    /// Wilson's score interval, which holds near 0 and 1 too. With no trials it is all of 0 to 1.
    [[nodiscard]] Estimate estimate() const;
    bool operator==(const Share&) const = default;
};

/// `first` less `second`, for independent samples (Newcombe's interval).
Estimate difference(const Share& first, const Share& second);

/// The mean of whole numbers. Its sums are exact, so the order of adding never shows in a result.
struct Mean {
    std::int64_t count = 0;
    std::int64_t sum = 0;
    std::int64_t squares = 0;

    void add(std::int64_t value) {
        ++count;
        sum += value;
        squares += value * value;
    }
    Mean& operator+=(const Mean& other);
    [[nodiscard]] double value() const;
    [[nodiscard]] double standardError() const;
    /// Student's interval.
    [[nodiscard]] Estimate estimate() const;
    bool operator==(const Mean&) const = default;
};

/// `first` less `second`, for independent estimates.
Estimate difference(const Estimate& first, const Estimate& second);

} // namespace orbat::lab
