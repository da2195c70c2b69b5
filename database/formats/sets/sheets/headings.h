#pragma once

#include "database/formats/sets/sheet_columns.h"

namespace orbat {

/// What a heading in a designer's own words may mean, the likeliest first. Only its cells can decide.
std::vector<ColumnTarget> meaningsOfHeading(std::string_view heading);
/// What it might mean, if the cells bear it out: it has other words besides ("Attacker needs"), or is cut short
/// ("cls").
std::vector<ColumnTarget> looseMeaningsOfHeading(std::string_view heading);

/// Whether the heading has one of these words, which stand between spaces.
bool headingHas(std::string_view heading, std::string_view words);

/// The range that a heading such as "Close P" names, as the facet of its attacks.
std::optional<Facet> rangeInHeading(std::string_view heading);

/// What the heading of a custom column was probably meant for, unless the sheet has that field; or else nothing.
Message suggestField(const std::string& heading, const FieldFlags& given);

} // namespace orbat
