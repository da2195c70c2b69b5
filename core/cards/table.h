#pragma once

#include "core/text/spelling.h"

#include <algorithm>
#include <array>
#include <string_view>

// What the tables of traits, operations, triggers and fields are made with.

namespace orbat {

/// A text to translate that can stand in a constant table. It has no default, so a row that omits one does not compile.
class FixedMessage {
public:
    constexpr FixedMessage(const char* context, const char* pattern) : m_context(context), m_pattern(pattern) {}

    [[nodiscard]] Message message() const { return {m_context, m_pattern}; }
    [[nodiscard]] constexpr std::string_view pattern() const { return m_pattern; }

private:
    const char* m_context;
    const char* m_pattern;
};

/// Like `msg` and `msgPlural`: both arguments must be literals, for lupdate to find them.
constexpr FixedMessage fixedMsg(const char* context, const char* pattern) {
    return {context, pattern};
}
constexpr FixedMessage fixedMsgPlural(const char* context, const char* pattern) {
    return {context, pattern};
}

/// Whether an enum has a name for this value. The compiler's signature of this function shows an enumerator by its
/// name, and any other value as a number, with or without a cast.
template <auto Value>
constexpr bool isEnumerator() {
    constexpr std::string_view signature = __PRETTY_FUNCTION__;
    constexpr char first = signature[signature.find("= ") + 2];
    return first != '(' && (first < '0' || first > '9');
}

/// Finds the rows of an array by their `key`, an enum. The rows may stand in any order, but each enumerator needs one.
template <const auto& Rows>
class Table {
    using Key = decltype(Rows[0].key);

    static constexpr auto places = [] {
        std::array<std::size_t, Rows.size()> found{};
        for (std::size_t key = 0; key < found.size(); ++key) {
            while (found[key] < Rows.size() && Rows[found[key]].key != static_cast<Key>(key))
                ++found[key];
        }
        return found;
    }();
    static_assert(std::ranges::max(places) < Rows.size() && !isEnumerator<static_cast<Key>(Rows.size())>(),
                  "Each enumerator needs exactly one row in its table.");

public:
    static constexpr const auto& row(Key key) { return Rows[places[static_cast<std::size_t>(key)]]; }

    /// For `Spellings`.
    template <std::size_t Count = Rows.size()>
    static constexpr auto spellings() {
        std::array<std::string_view, Count> words{};
        for (std::size_t key = 0; key < Count; ++key)
            words[key] = Rows[places[key]].spelling;
        return words;
    }
};

} // namespace orbat
