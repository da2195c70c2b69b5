#pragma once

#include "core/cards/card.h"
#include "core/search/search_fields.h"

#include <array>
#include <cstdint>
#include <limits>

namespace orbat {

constexpr bool compares(int value, Comparison comparison, int bound) {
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

/// What a search asks of a card, other than text, in a few bytes.
class CardFacts {
public:
    explicit CardFacts(const Card& card);

    /// For a term on a number, or on a field with fixed values other than `in:` and `is:`.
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
            const int value = m_numbers[placeOf(term.field)];
            return value != absent && compares(value, term.comparison, term.number);
        }
    }

private:
    /// A number that the card does not have, such as a doctrine's armor. No comparison holds for it.
    static constexpr std::int16_t absent = std::numeric_limits<std::int16_t>::min();

    /// Where each field that takes a number has it in `m_numbers`.
    static constexpr auto places = [] {
        std::array<std::size_t, searchRows.size()> found{};
        std::size_t next = 0;
        for (const SearchRow& row : searchRows)
            found[static_cast<std::size_t>(row.key)] = row.number ? next++ : 0;
        return found;
    }();
    static constexpr std::size_t placeOf(SearchField field) { return places[static_cast<std::size_t>(field)]; }

    std::array<std::int16_t, std::ranges::count_if(searchRows, &SearchRow::number)> m_numbers{};
    Kind m_kind;
    TypeMask m_types;
    std::uint8_t m_ranges = 0; // A bit for each.
    std::uint8_t m_tokens = 0;
};

} // namespace orbat
