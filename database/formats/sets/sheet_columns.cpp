#include "database/formats/sets/sheet_columns.h"

#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"

#include "core/cards/table.h"
#include "database/formats/sets/sheets/headings.h"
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

struct NamedTarget {
    ColumnTarget target;
    std::string_view spelling;
    FixedMessage name;
};

constexpr auto namedTargets = std::to_array<NamedTarget>({
    {{Field::Custom}, "custom", fixedMsg("Columns", "Custom field")},
    {{}, "ignore", fixedMsg("Files", "Leave out")},
    {{Field::Custom, Facet::Copies}, "copies", fixedMsg("Columns", "Copies in a deck")},
    {{Field::Factory, Facet::Cost}, "cost", fixedMsg("Columns", "Cost, by the card’s kind")},
    {{Field::Attacks, Facet::Artillery}, "artillery", fixedMsg("Columns", "Attacks at artillery range")},
    {{Field::Attacks, Facet::Battle}, "battle", fixedMsg("Columns", "Attacks at battle range")},
    {{Field::Attacks, Facet::Close}, "close", fixedMsg("Columns", "Attacks at close range")},
    {{Field::Attacks, Facet::Range}, "range", fixedMsg("Columns", "Range of the attacks")},
    {{Field::Attacks, Facet::Piercing}, "piercing", fixedMsg("Columns", "Piercing of the attacks")},
    {{Field::Attacks, Facet::Target}, "target", fixedMsg("Columns", "Target of the attacks")},
    {{Field::Attacks, Facet::Count}, "attack_count", fixedMsg("Columns", "Count of the attacks’ tokens")},
    {{Field::Provides, Facet::Factory}, "provides_factory", fixedMsg("Columns", "Factories provided")},
    {{Field::Provides, Facet::Infrastructure},
     "provides_infrastructure",
     fixedMsg("Columns", "Infrastructure provided")},
    {{Field::Provides, Facet::Supply}, "provides_supply", fixedMsg("Columns", "Supply provided")},
    {{Field::Provides, Facet::Tech}, "provides_tech", fixedMsg("Columns", "Tech provided")},
    {{Field::Attacker, Facet::Extra}, "attacker_extra", fixedMsg("Columns", "Attacker’s extra slots")},
    {{Field::Defender, Facet::Extra}, "defender_extra", fixedMsg("Columns", "Defender’s extra slots")},
    {{Field::Breakthrough, Facet::Vp}, "vp", fixedMsg("Columns", "VP for a breakthrough")},
    {{Field::Types, Facet::Tick}, "has_type", fixedMsg("Columns", "Has the type in the heading")},
    {{Field::Attacks, Facet::Tick}, "inverse", fixedMsg("Columns", "Its attacks are inverse")},
    {{Field::Traits, Facet::Tick}, "has_trait", fixedMsg("Columns", "Has the trait in the heading")},
    {{Field::Phases, Facet::Tick}, "has_phase", fixedMsg("Columns", "Has the phase in the heading")},
});

const NamedTarget* findNamedTarget(ColumnTarget target) {
    const auto found = std::ranges::find(namedTargets, target, &NamedTarget::target);
    return found == namedTargets.end() ? nullptr : &*found;
}

} // namespace

std::vector<ColumnTarget> columnTargets() {
    std::vector<ColumnTarget> targets{{Field::Custom}, {}, {Field::Custom, Facet::Copies}};
    for (const Field field : allOf<Field>()) {
        targets.push_back({field});
        for (const NamedTarget& named : namedTargets) {
            if (named.target.field == field)
                targets.push_back(named.target);
        }
    }
    return targets;
}

Message nameOf(ColumnTarget target) {
    const NamedTarget* named = findNamedTarget(target);
    return named ? named->name.message() : nameOf(*target.field);
}

std::string_view spellTarget(ColumnTarget target) {
    const NamedTarget* named = findNamedTarget(target);
    return named ? named->spelling : spell(*target.field);
}

Result<ColumnTarget> parseTarget(std::string_view word) {
    if (const std::optional<Field> field = findField(word))
        return ColumnTarget{field};
    const std::vector<ColumnTarget> targets = columnTargets();
    std::vector<std::string_view> words;
    std::ranges::transform(targets, std::back_inserter(words), spellTarget);
    return typedWord(word, words).map([&](std::size_t index) { return targets[index]; });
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
        const bool prefixed = hasCustomPrefix(column.heading);
        Field field = prefixed ? Field::Custom : findField(column.heading).value_or(Field::Custom);
        // In a sheet that version 1 wrote, both "Ability" and "Abilities" may be custom fields.
        if (field == Field::Ability && std::ranges::count(claimed, Field::Ability) > 0)
            field = Field::Custom;
        column.target = {field};
        column.basis = prefixed ? SheetColumn::Basis::Choice : SheetColumn::Basis::Heading;
        if (field != Field::Custom && !mapping.contains(fold(column.heading)))
            claimed.push_back(field);
    }
    // A choice remembered from another file gives way to a column that has the field's own name.
    for (SheetColumn& column : columns) {
        const auto choice = mapping.find(fold(column.heading));
        if (choice != mapping.end() &&
            std::ranges::none_of(claimed, [&](Field field) { return choice->second.is(field); })) {
            column.target = choice->second;
            column.basis = SheetColumn::Basis::Choice;
            column.setColumn.reset();
        }
    }
    return columns;
}

std::string customHeading(const std::string& name) {
    const bool mistakable =
        findField(name) || findSetColumn(name) || hasCustomPrefix(name) || !meaningsOfHeading(name).empty();
    return mistakable ? std::string(customPrefix) + name : name;
}

} // namespace orbat
