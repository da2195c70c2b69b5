#pragma once

#include "core/support/fields.h"
#include "core/support/fixed_vector.h"
#include "core/text/spelling.h"

#include <array>
#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace orbat {

/// Writes values as bytes that are the same on any machine, or reads them back. One function describes a type for
/// both ways, so the two cannot disagree: `void transfer(Wire& wire, T& value) { wire(value.a, value.b); }`. A small
/// plain struct needs none.
///
/// Reading takes any bytes. It keeps each number, enum and list within its type, and never allocates more than the
/// input can fill. Whether the values make sense together is for the caller to check.
class Wire {
public:
    /// For writing, which leaves the values as they are.
    Wire() = default;
    explicit Wire(std::string_view input) : m_reading(true), m_input(input) {}

    template <class... Values>
    void operator()(Values&... values) {
        (pass(values), ...);
    }

    [[nodiscard]] const std::string& written() const { return m_output; }
    /// Whether every value was good, and no input is left.
    [[nodiscard]] bool readWhole() const { return !m_failed && m_input.empty(); }

    /// Passes the length of a list or the index of a choice. Gives 0 for a bad one.
    std::size_t count(std::size_t value, std::size_t most) {
        return static_cast<std::size_t>(number(static_cast<std::int64_t>(value), 0, static_cast<std::int64_t>(most)));
    }

private:
    /// Seven bits to a byte, the lowest first; the top bit says that more follow.
    std::int64_t number(std::int64_t value, std::int64_t least, std::int64_t most) {
        // A signed number is folded (0, -1, 1, -2…), so that a small one is short.
        const bool folded = least < 0;
        if (!m_reading) {
            auto bits = static_cast<std::uint64_t>(folded ? (value < 0 ? -2 * value - 1 : 2 * value) : value);
            for (; bits >= 0x80U; bits >>= 7U)
                m_output += static_cast<char>(bits | 0x80U);
            m_output += static_cast<char>(bits);
            return value;
        }
        value = 0;
        bool more = true;
        for (unsigned shift = 0; more && shift < 35 && !m_input.empty(); shift += 7) {
            const auto byte = static_cast<std::uint8_t>(m_input.front());
            m_input.remove_prefix(1);
            value |= std::int64_t{byte & 0x7F} << shift;
            more = byte >= 0x80U;
        }
        if (folded)
            value = value % 2 == 0 ? value / 2 : -(value + 1) / 2;
        m_failed = m_failed || more || value < least || value > most;
        return m_failed ? 0 : value;
    }

    template <class T>
    void pass(T& value) {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(count(static_cast<std::size_t>(value), Spellings<T>::words.size() - 1));
        } else if constexpr (std::integral<T>) {
            static_assert(sizeof(T) <= 4);
            value = static_cast<T>(number(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
        } else if constexpr (requires { transfer(*this, value); }) {
            transfer(*this, value);
        } else {
            std::apply(*this, fieldsOf(value));
        }
    }

    void pass(std::string& text) {
        const std::size_t size = count(text.size(), m_input.size());
        if (!m_reading) {
            m_output += text;
            return;
        }
        text = m_input.substr(0, size);
        m_failed = m_failed || text.size() != size;
        m_input.remove_prefix(text.size());
    }

    template <class T, std::size_t Size>
    void pass(std::array<T, Size>& values) {
        for (T& value : values)
            pass(value);
    }

    template <class T, std::size_t Capacity>
    void pass(FixedVector<T, Capacity>& values) {
        passList(values, Capacity);
    }

    template <class T>
    void pass(std::vector<T>& values) {
        passList(values, m_input.size());
    }

    template <class List>
    void passList(List& values, std::size_t most) {
        const std::size_t size = count(values.size(), most);
        for (std::size_t index = 0; index < size && !m_failed; ++index) {
            if (index == values.size())
                values.push_back({});
            pass(values[index]);
        }
    }

    template <class T>
    void pass(std::optional<T>& value) {
        if (count(value ? 1 : 0, 1) == 1)
            pass(value ? *value : value.emplace());
    }

    template <class... Kinds>
    void pass(std::variant<Kinds...>& value) {
        const std::size_t wanted = count(value.index(), sizeof...(Kinds) - 1);
        std::size_t index = 0;
        ((index++ == wanted ? pass(m_reading ? value.template emplace<Kinds>() : std::get<Kinds>(value)) : void()),
         ...);
    }

    bool m_reading = false;
    bool m_failed = false;
    std::string_view m_input;
    std::string m_output;
};

} // namespace orbat
