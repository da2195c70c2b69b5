#pragma once

#include "core/decks/deck_edits.h"
#include "core/search/query.h"
#include "core/text/spelling.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

class Catalogue;

template <>
struct Spellings<SearchField> {
    static constexpr auto words = spellings("name", "kind", "faction", "type", "trait", "set", "text", "range", "token",
                                            "in", "cost", "tech", "armor", "piercing");
};
template <>
struct Spellings<Comparison> {
    static constexpr auto words = spellings("=", "!=", "<", "<=", ">", ">=");
};

constexpr bool takesNumber(SearchField field) {
    return field >= SearchField::Cost;
}

/// The only values that a field takes; none if it takes any text, or words that sets declare.
std::span<const std::string_view> fixedValues(SearchField field);

/// Every value worth offering for a field, those that the catalogue's sets declare included.
std::vector<std::string_view> knownValues(SearchField field, const Catalogue& catalogue);

/// Whether two spellings of a field's value mean the same.
bool sameValue(SearchField field, std::string_view left, std::string_view right);

/// Whether a typed value names the faction, trait or set with this id. A declared label also goes by its name.
bool valueNames(SearchField field, std::string_view value, std::string_view id, const Catalogue& catalogue);

/// A term as a query spells it, quoted if need be: `trait:frail`, `name:"Tank \"Hunter\""`, `cost=3`.
std::string spellTerm(SearchField field, std::string_view value);

} // namespace orbat
