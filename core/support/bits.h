#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace orbat {

constexpr std::uint64_t bitAt(std::size_t index) {
    return std::uint64_t{1} << index;
}

/// False for an index past the last bit too.
constexpr bool hasBit(std::uint64_t bits, std::size_t index) {
    return index < 64 && (bits & bitAt(index)) != 0;
}

/// The indexes of the set bits, lowest first: `for (const std::uint8_t card : BitsOf(hand))`.
class BitsOf {
public:
    constexpr explicit BitsOf(std::uint64_t bits) : m_bits(bits) {}

    [[nodiscard]] constexpr BitsOf begin() const { return *this; }
    [[nodiscard]] static constexpr BitsOf end() { return BitsOf(0); }
    constexpr std::uint8_t operator*() const { return static_cast<std::uint8_t>(std::countr_zero(m_bits)); }
    constexpr void operator++() { m_bits &= m_bits - 1; }
    bool operator==(const BitsOf&) const = default;

private:
    std::uint64_t m_bits;
};

/// The index of the set bit that has `rank` set bits below it.
constexpr std::uint8_t nthBit(std::uint64_t bits, std::size_t rank) {
    for (; rank > 0; --rank)
        bits &= bits - 1;
    return *BitsOf(bits);
}

} // namespace orbat
