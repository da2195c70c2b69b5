#pragma once

#include "core/cards/fields/field.h"
#include "core/text/problem.h"

#include <bitset>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace orbat {

/// The part of a field that a column holds, where a designer has spread one field over several columns.
enum class Facet : std::uint8_t {
    Whole,
    Cost, // In the resource that the card's kind is paid in.
    Artillery,
    Battle,
    Close,
    Range,
    Piercing,
    Target,
    Count,
    Factory, // These four are what an economy card provides.
    Infrastructure,
    Supply,
    Tech,
    Extra,  // Slots.
    Vp,     // Of a breakthrough.
    Tick,   // The heading is a trait, a phase, a type or "inverse", and the cell says whether the card has it.
    Copies, // In a deck.
};

/// Where a column's cells go: to a field, to a custom field of the heading's name (`Field::Custom`), or nowhere.
struct ColumnTarget {
    std::optional<Field> field{};
    Facet facet = Facet::Whole;

    [[nodiscard]] bool is(Field whole) const { return field == whole && facet == Facet::Whole; }
    /// Whether the rules or the face take anything from it.
    [[nodiscard]] bool isOwnField() const { return field && field != Field::Custom; }
    [[nodiscard]] bool identifiesCards() const { return field == Field::Name || field == Field::Id; }
    [[nodiscard]] bool holdsAttacks() const {
        return is(Field::Attacks) || facet == Facet::Artillery || facet == Facet::Battle || facet == Facet::Close;
    }
    bool operator==(const ColumnTarget&) const = default;
};

/// The user's choices, by folded heading.
using HeaderMapping = std::map<std::string, ColumnTarget>;

/// All that a column can be read as, in the order of a menu.
std::vector<ColumnTarget> columnTargets();
Message nameOf(ColumnTarget target);
/// A field's header, a facet's word such as "close" or "vp", "custom" or "ignore".
std::string_view spellTarget(ColumnTarget target);
Result<ColumnTarget> parseTarget(std::string_view word);

/// The columns that hold the set's own details. Each needs a value in one row only.
enum class SetColumn : std::uint8_t { Id, Name, Description, Theme, Factions, Traits };

template <>
struct Spellings<SetColumn> {
    static constexpr auto words =
        spellings("set", "set_name", "set_description", "set_theme", "set_factions", "set_traits");
};

struct SheetColumn {
    enum class Basis : std::uint8_t { Heading, Guess, Choice };

    std::string heading{};
    ColumnTarget target{};
    Basis basis = Basis::Heading;
    std::optional<SetColumn> setColumn{};
    std::string sample{}; // Its first value.

    [[nodiscard]] std::string customName() const;
};

/// What each cell of a header row stands for, by Orbat's own headings and the user's choices.
std::vector<SheetColumn> mapColumns(const std::vector<std::string>& header, const HeaderMapping& mapping);

using FieldFlags = std::bitset<static_cast<std::size_t>(Field::Custom) + 1>;

/// The heading that `mapColumns` takes for the custom field of that name, and not for one of Orbat's own.
std::string customHeading(const std::string& name);

} // namespace orbat
