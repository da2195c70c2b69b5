#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace orbat {

/// SplitMix64: eight bytes of state, and the same numbers on every machine and standard library.
class Random {
public:
    constexpr Random() = default;
    constexpr explicit Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = m_state += 0x9E3779B97F4A7C15ULL;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9ULL;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBULL;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to `bound - 1`. The bias is below `bound` in 2³², far under any simulation's noise.
    constexpr std::size_t below(std::size_t bound) {
        return static_cast<std::size_t>(((next() >> 32U) * bound) >> 32U);
    }
    constexpr bool coin() { return (next() >> 63U) != 0; }

    template <class Items>
    constexpr void shuffle(Items& items) {
        for (std::size_t left = std::size(items); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state = 0;
};

/// The seed of item `index` of a run, unrelated to its neighbours' and the same on any thread.
constexpr std::uint64_t deriveSeed(std::uint64_t seed, std::uint64_t index) {
    return Random(Random(seed).next() ^ Random(~index).next()).next();
}

} // namespace orbat
