#pragma once

#include "core/support/progress.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <vector>

namespace orbat {

/// One of the options in a race.
struct Runner {
    std::size_t option = 0;
    double chance = 0; // Of winning, in the latest world.
    double gain = 0;   // Over the favourite, summed over the worlds.
    double squares = 0;

    /// Whether its lead is unlikely to be noise. A few worlds can all agree by luck, so the bar is higher for them.
    [[nodiscard]] bool convinces(int worlds) const { return gain > (0.8 + 6.0 / worlds) * std::sqrt(squares); }
};

/// Finds the best of some options by sequential halving: the worse half is dropped after each stage. Option 0 is the
/// favourite. It stays in to the end, and is the answer unless another convinces, or if `stop` is cancelled.
///
/// `tryAll(runners)` sets each one's `chance` in one new world, with the same luck so that chance cancels out of their
/// differences, and returns the steps that this took.
template <class TryAll>
std::size_t race(std::size_t options, std::int64_t steps, const Progress& stop, TryAll tryAll) {
    if (options < 2)
        return 0;
    std::vector<Runner> runners(options);
    for (std::size_t option = 0; option < options; ++option)
        runners[option].option = option;
    int worlds = 0;
    for (int stagesLeft = static_cast<int>(std::bit_width(options - 1)); stagesLeft > 0; --stagesLeft) {
        const std::int64_t keptBack = steps - steps / stagesLeft;
        do {
            if (stop.cancelled())
                return 0;
            steps -= tryAll(std::span(runners));
            ++worlds;
            for (Runner& runner : runners) {
                const double gain = runner.chance - runners[0].chance;
                runner.gain += gain;
                runner.squares += gain * gain;
            }
        } while (steps > keptBack);
        std::stable_sort(runners.begin() + 1, runners.end(),
                         [](const Runner& left, const Runner& right) { return left.gain > right.gain; });
        runners.resize(1 + runners.size() / 2);
    }
    return runners[1].convinces(worlds) ? runners[1].option : 0;
}

} // namespace orbat
