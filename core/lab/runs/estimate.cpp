#include "core/lab/runs/estimate.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace orbat::lab {
namespace {

double studentQuantile(std::int64_t freedom) {
    // The series is good to 0.1 % from five degrees of freedom on.
    constexpr std::array fewest{12.7062, 4.3027, 3.1824, 2.7764};
    if (freedom <= std::ssize(fewest))
        return fewest[static_cast<std::size_t>(std::max<std::int64_t>(freedom, 1) - 1)];
    const auto n = static_cast<double>(freedom);
    return z95 + (2.37227 + (2.82250 + 2.55585 / n) / n) / n;
}

} // namespace

Share& Share::operator+=(const Share& other) {
    hits += other.hits;
    trials += other.trials;
    return *this;
}

Estimate Share::estimate() const {
    if (trials == 0)
        return {0, 0, 1};
    const auto n = static_cast<double>(trials);
    const double rate = static_cast<double>(hits) / n;
    const double pull = z95 * z95 / n;
    const double centre = (rate + pull / 2) / (1 + pull);
    const double margin = z95 * std::sqrt(rate * (1 - rate) / n + pull / (4 * n)) / (1 + pull);
    return {rate, hits == 0 ? 0 : centre - margin, hits == trials ? 1 : centre + margin};
}

Estimate difference(const Estimate& first, const Estimate& second) {
    const auto combined = [](double a, double b) { return std::sqrt(a * a + b * b); };
    const double gap = first.value - second.value;
    return {gap, gap - combined(first.value - first.low, second.high - second.value),
            gap + combined(first.high - first.value, second.value - second.low)};
}

Estimate difference(const Share& first, const Share& second) {
    return difference(first.estimate(), second.estimate());
}

Mean& Mean::operator+=(const Mean& other) {
    count += other.count;
    sum += other.sum;
    squares += other.squares;
    return *this;
}

double Mean::value() const {
    return count == 0 ? 0 : static_cast<double>(sum) / static_cast<double>(count);
}

double Mean::standardError() const {
    if (count < 2)
        return 0;
    const auto n = static_cast<double>(count);
    const double spread = static_cast<double>(squares) - static_cast<double>(sum) * value();
    return std::sqrt(std::max(0.0, spread) / (n - 1) / n);
}

Estimate Mean::estimate() const {
    const double margin = studentQuantile(count - 1) * standardError();
    return {value(), value() - margin, value() + margin};
}

} // namespace orbat::lab
