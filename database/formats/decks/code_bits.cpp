#include "database/formats/decks/code_bits.h"

#include <bit>

namespace orbat {
namespace {

constexpr std::size_t bitsInDigit = 5;

} // namespace

void BitWriter::fixed(std::uint64_t value, int width) {
    while (width-- > 0)
        m_bits.push_back((value >> width & 1U) != 0);
}

void BitWriter::number(std::uint64_t value) {
    const int width = static_cast<int>(std::bit_width(value + 1));
    fixed(0, width - 1);
    fixed(value + 1, width);
}

void BitWriter::text(std::string_view text) {
    number(text.size());
    for (const char byte : text)
        fixed(static_cast<unsigned char>(byte), 8);
}

std::string BitWriter::digits() const {
    std::string digits;
    for (std::size_t first = 0; first < m_bits.size(); first += bitsInDigit) {
        std::size_t value = 0;
        for (std::size_t at = first; at < first + bitsInDigit; ++at)
            value = 2 * value + (at < m_bits.size() && m_bits[at] ? 1 : 0);
        digits += codeDigits[value];
    }
    return digits;
}

std::uint64_t BitReader::fixed(int width) {
    m_failed = m_failed || m_at + static_cast<std::size_t>(width) > bitsInDigit * m_digits.size();
    std::uint64_t value = 0;
    for (; width > 0 && !m_failed; --width, ++m_at)
        value =
            2 * value + (codeDigits.find(m_digits[m_at / bitsInDigit]) >> (bitsInDigit - 1 - m_at % bitsInDigit) & 1U);
    return value;
}

std::uint64_t BitReader::number(std::uint64_t most) {
    constexpr int widest = 62;
    int width = 0;
    while (fixed(1) == 0 && !m_failed)
        m_failed = ++width == widest;
    const std::uint64_t value = (std::uint64_t{1} << width | fixed(width)) - 1;
    m_failed = m_failed || value > most;
    return m_failed ? 0 : value;
}

std::string BitReader::text(std::size_t mostBytes) {
    std::string text(number(mostBytes), '\0');
    for (char& byte : text)
        byte = static_cast<char>(fixed(8));
    return text;
}

bool BitReader::finish() {
    const std::size_t left = bitsInDigit * m_digits.size() - m_at;
    return left < bitsInDigit && fixed(static_cast<int>(left)) == 0 && !m_failed;
}

} // namespace orbat
