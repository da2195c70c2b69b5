#pragma once

#include "core/text/spelling.h"

#include <cstdint>

namespace orbat {

/// How long the table dwells on moves that the user did not make. `Instant` also turns animations off.
enum class Pace : std::uint8_t { Slow, Normal, Fast, Instant };

template <>
struct Spellings<Pace> {
    static constexpr auto words = spellings("slow", "normal", "fast", "instant");
};

/// A time that suits the normal pace, at another.
constexpr int paced(Pace pace, int milliseconds) {
    switch (pace) {
    case Pace::Slow:
        return 2 * milliseconds;
    case Pace::Normal:
        return milliseconds;
    case Pace::Fast:
        return milliseconds * 2 / 5;
    case Pace::Instant:
        break;
    }
    return 0;
}

} // namespace orbat
