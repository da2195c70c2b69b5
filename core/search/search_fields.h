#pragma once

#include "core/cards/fields/field_table.h"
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
struct Spellings<CardMark> {
    static constexpr auto words = spellings("unplayed", "print-only");
};

struct SearchRow {
    SearchField key{};
    std::string_view spelling{};
    std::span<const std::string_view> values{}; // The only ones that it takes, if they are fixed.
    bool number = false;
    const FieldRow* cardField = nullptr; // If it is a card's own number.
};

inline constexpr auto namedSearchRows = std::to_array<SearchRow>({
    {SearchField::Name, "name"},
    {SearchField::Id, "id"},
    {SearchField::Custom, "custom"},
    {SearchField::Kind, "kind", Spellings<Kind>::words},
    {SearchField::Faction, "faction"},
    {SearchField::Type, "type", Spellings<UnitClass>::words},
    {SearchField::Trait, "trait"},
    {SearchField::Set, "set"},
    {SearchField::Text, "text"},
    {SearchField::Range, "range", Spellings<Range>::words},
    {SearchField::Token, "token", Spellings<Token>::words},
    {SearchField::In, "in", Spellings<PileKind>::words},
    {SearchField::Is, "is", Spellings<CardMark>::words},
    {SearchField::Cost, "cost", {}, true},
    {SearchField::Tech, "tech", {}, true, &rowOf(Field::Tech)},
    {SearchField::Armor, "armor", {}, true, &rowOf(Field::Armor)},
    {SearchField::Piercing, "piercing", {}, true},
});

constexpr bool lacksSearchRow(const FieldRow& field) {
    return field.holds<int>() && std::ranges::count(namedSearchRows, field.spelling, &SearchRow::spelling) == 0;
}

/// `namedSearchRows`, plus a row for each whole-number field of a card that they lack.
inline constexpr auto searchRows = [] {
    std::array<SearchRow, namedSearchRows.size() + std::ranges::count_if(fieldTable::rows, lacksSearchRow)> rows{};
    auto next = std::ranges::copy(namedSearchRows, rows.begin()).out;
    for (const FieldRow& field : fieldTable::rows) {
        if (lacksSearchRow(field)) {
            *next = {static_cast<SearchField>(next - rows.begin()), field.spelling, {}, true, &field};
            ++next;
        }
    }
    return rows;
}();

template <>
struct Spellings<SearchField> {
    static constexpr auto words = Table<searchRows>::spellings();
};
template <>
struct Spellings<Comparison> {
    static constexpr auto words = spellings("=", "!=", "<", "<=", ">", ">=");
};

constexpr bool takesNumber(SearchField field) {
    return Table<searchRows>::row(field).number;
}

/// The only values that a field takes; none if it takes any text, or words that sets declare.
constexpr std::span<const std::string_view> fixedValues(SearchField field) {
    return Table<searchRows>::row(field).values;
}

/// Every value worth offering for a field, those that the catalogue's sets declare included.
std::vector<std::string_view> knownValues(SearchField field, const Catalogue& catalogue);

/// The keys of the custom fields that the catalogue's cards have, in order.
std::vector<std::string> customKeys(const Catalogue& catalogue);

/// Whether two spellings of a field's value mean the same.
bool sameValue(SearchField field, std::string_view left, std::string_view right);

/// Whether a typed value names the faction, trait or set with this id. A declared label also goes by its name.
bool valueNames(SearchField field, std::string_view value, std::string_view id, const Catalogue& catalogue);

/// A term as a query spells it, quoted if need be: `trait:frail`, `name:"Tank \"Hunter\""`, `cost=3`.
std::string spellTerm(SearchField field, std::string_view value);

} // namespace orbat
