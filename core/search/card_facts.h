#pragma once

#include "core/cards/card.h"
#include "core/search/query.h"

#include <array>
#include <cstdint>
#include <limits>

namespace orbat {

/// What a search asks of a card, other than text, in twelve bytes.
class CardFacts {
public:
    explicit CardFacts(const Card& card);

    /// For a term on a number, or on a field with fixed values other than `in:`.
    [[nodiscard]] bool matches(const SearchTerm& term) const {
        switch (term.field) {
        case SearchField::Kind:
            return m_kind == static_cast<Kind>(term.number);
        case SearchField::Type:
            return (m_types & maskOf(static_cast<UnitClass>(term.number))) != 0;
        case SearchField::Range:
            return (m_ranges >> term.number & 1) != 0;
        case SearchField::Token:
            return (m_tokens >> term.number & 1) != 0;
        default:
            return holds(m_numbers[slotOf(term.field)], term.comparison, term.number);
        }
    }

private:
    /// A number that the card does not have, such as a doctrine's armor. No comparison holds for it.
    static constexpr std::int16_t absent = std::numeric_limits<std::int16_t>::min();

    static constexpr std::size_t slotOf(SearchField field) {
        return static_cast<std::size_t>(field) - static_cast<std::size_t>(SearchField::Cost);
    }

    static constexpr bool holds(int value, Comparison comparison, int bound) {
        if (value == absent)
            return false;
        switch (comparison) {
        case Comparison::Equal:
            return value == bound;
        case Comparison::NotEqual:
            return value != bound;
        case Comparison::Less:
            return value < bound;
        case Comparison::LessOrEqual:
            return value <= bound;
        case Comparison::Greater:
            return value > bound;
        case Comparison::GreaterOrEqual:
            return value >= bound;
        }
        return false;
    }

    std::array<std::int16_t, 4> m_numbers{absent, absent, absent, absent};
    Kind m_kind;
    TypeMask m_types;
    std::uint8_t m_ranges = 0; // A bit for each.
    std::uint8_t m_tokens = 0;
};

} // namespace orbat
