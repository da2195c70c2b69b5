#include "database/formats/sets/sheet_columns.h"

#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr std::string_view customPrefix = "custom:";

bool hasCustomPrefix(std::string_view heading) {
    return heading.find(':') != heading.npos && fold(heading).starts_with(customPrefix);
}

std::optional<SetColumn> findSetColumn(std::string_view heading) {
    const auto& words = Spellings<SetColumn>::words;
    const auto found = std::ranges::find(words, slug(heading), slug);
    return found == words.end() ? std::nullopt : std::optional(static_cast<SetColumn>(found - words.begin()));
}

} // namespace

std::string_view spellTarget(ColumnTarget target) {
    return !target ? "ignore" : target == Field::Custom ? "custom" : spell(*target);
}

Result<ColumnTarget> parseTarget(std::string_view word) {
    if (const std::optional<Field> field = findField(word))
        return field;
    std::vector<std::string_view> words(Spellings<Field>::words.begin(), Spellings<Field>::words.end());
    words.insert(words.end(), {spellTarget(Field::Custom), spellTarget({})});
    return typedWord(word, words).map([&](std::size_t index) {
        return index + 1 == words.size() ? ColumnTarget() : ColumnTarget(static_cast<Field>(index));
    });
}

std::string SheetColumn::customName() const {
    return hasCustomPrefix(heading) ? heading.substr(heading.find(':') + 1) : heading;
}

std::vector<SheetColumn> mapColumns(const std::vector<std::string>& header, const HeaderMapping& mapping) {
    std::vector<SheetColumn> columns;
    std::vector<Field> claimed; // By columns that the user has made no choice for.
    for (const std::string& cell : header) {
        SheetColumn& column = columns.emplace_back(SheetColumn{cleanText(cell)});
        column.setColumn = findSetColumn(column.heading);
        if (column.heading.empty() || column.setColumn)
            continue;
        column.target =
            hasCustomPrefix(column.heading) ? Field::Custom : findField(column.heading).value_or(Field::Custom);
        // In a sheet that version 1 wrote, both "Ability" and "Abilities" may be custom fields.
        if (column.target == Field::Ability && std::ranges::count(claimed, Field::Ability) > 0)
            column.target = Field::Custom;
        if (column.target != Field::Custom && !mapping.contains(fold(column.heading)))
            claimed.push_back(*column.target);
    }
    // A choice remembered from another file gives way to a column that has the field's own name.
    for (SheetColumn& column : columns) {
        const auto choice = mapping.find(fold(column.heading));
        if (choice != mapping.end() &&
            std::ranges::find(claimed, choice->second.value_or(Field::Custom)) == claimed.end()) {
            column.target = choice->second;
            column.setColumn.reset();
        }
    }
    return columns;
}

Message suggestField(const std::string& heading, const FieldFlags& given) {
    static constexpr auto costWords = spellings("cost", "costs", "price");
    static constexpr auto attackWords = spellings("attack", "piercing", "pierce", "range", "token", "target", "damage");
    if (hasCustomPrefix(heading))
        return {};
    const auto lacks = [&](Field field) { return !given[static_cast<std::size_t>(field)]; };
    const std::string words = slug(heading);
    const auto mentions = [&](std::span<const std::string_view> some) {
        return std::ranges::any_of(splitAny(words, "-"),
                                   [&](std::string_view word) { return findWord(word, some).has_value(); });
    };
    if (mentions(costWords) && lacks(Field::Factory) && lacks(Field::Infrastructure) && lacks(Field::Supply))
        return msg("Problem", "Use one of: %1.").arg("factory, infrastructure, supply");
    if (mentions(attackWords) && lacks(Field::Attacks))
        return msg("Files", "Attacks go in one column, “attacks”, written as “%1”.").arg("close damage p1");
    const auto nearest = nearestWord(words, Spellings<Field>::words);
    const int slips = std::clamp(static_cast<int>(words.size()) / 3, 1, 3); // "Rarity" is not a slip for "traits".
    if (nearest && editDistance(words, *nearest, slips) <= slips && lacks(findField(*nearest).value_or(Field::Custom)))
        return msg("Problem", "Did you mean “%1”?").arg(*nearest);
    return {};
}

std::string customHeading(const std::string& name) {
    const bool mistakable = findField(name) || findSetColumn(name) || hasCustomPrefix(name);
    return mistakable ? std::string(customPrefix) + name : name;
}

} // namespace orbat
