#pragma once

#include "core/cards/fields/field.h"
#include "core/text/problem.h"

#include <bitset>
#include <map>
#include <string>
#include <vector>

namespace orbat {

/// Where a column's cells go: to a field, to a custom field of the heading's name (`Field::Custom`), or nowhere.
using ColumnTarget = std::optional<Field>;

/// The user's choices, by folded heading.
using HeaderMapping = std::map<std::string, ColumnTarget>;

/// A field's header, "custom" or "ignore".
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
    std::string heading{};
    ColumnTarget target{};
    std::optional<SetColumn> setColumn{};
    std::string sample{}; // Its first value.

    [[nodiscard]] std::string customName() const;
};

/// What each cell of a header row stands for.
std::vector<SheetColumn> mapColumns(const std::vector<std::string>& header, const HeaderMapping& mapping);

using FieldFlags = std::bitset<static_cast<std::size_t>(Field::Custom) + 1>;

/// What the heading of a custom column was probably meant for, unless the sheet has that field; or else nothing.
Message suggestField(const std::string& heading, const FieldFlags& given);

/// The heading that `mapColumns` takes for the custom field of that name, and not for one of Orbat's own.
std::string customHeading(const std::string& name);

} // namespace orbat
