#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// Crockford's digits, five bits each. They leave out I, L, O and U, which are easily taken for others.
inline constexpr std::string_view codeDigits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Packs numbers and texts into `codeDigits`, the highest bit first.
class BitWriter {
public:
    void fixed(std::uint64_t value, int width);
    /// Small numbers take few bits: Elias's gamma code of `value + 1`.
    void number(std::uint64_t value);
    void text(std::string_view text);
    /// Zeros fill the last digit.
    [[nodiscard]] std::string digits() const;

private:
    std::vector<bool> m_bits;
};

/// Reads what a `BitWriter` wrote. Past the end, or after a number that is too large, it has failed and gives zeros.
class BitReader {
public:
    /// All of `digits` must be among `codeDigits`.
    explicit BitReader(std::string_view digits) : m_digits(digits) {}

    std::uint64_t fixed(int width);
    std::uint64_t number(std::uint64_t most);
    std::string text(std::size_t mostBytes);

    [[nodiscard]] bool failed() const { return m_failed; }
    /// Whether all has been read, but for the zeros that fill the last digit.
    bool finish();

private:
    std::string_view m_digits;
    std::size_t m_at = 0;
    bool m_failed = false;
};

} // namespace orbat
