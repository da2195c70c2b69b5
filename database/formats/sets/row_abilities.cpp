#include "database/formats/sets/row_abilities.h"

#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/print_only_rules.h"
#include "core/text/folding.h"
#include "database/formats/io/limits.h"

#include <algorithm>

namespace orbat {

void RowAbilities::settle(std::size_t index) {
    Card& card = m_rows.cards[index];
    const CardRows::Origin& origin = m_rows.origins[index];
    const CardRows::Sheet& sheet = m_rows.sheets[origin.sheet];
    const bool hasColumn = sheet.given[static_cast<std::size_t>(Field::Ability)];
    if (hasColumn && !card.ability.empty())
        keepAsCustomField(index);

    // Without the column, the ability is the stored one, which the row's words replace: they may have made it.
    const std::string stored = hasColumn ? std::string() : std::exchange(card.ability, {});
    for (const CardRows::WordedCell& cell : origin.worded)
        takeWordedCell(index, cell);
    if (const auto rule = m_textAsAbility ? findPrintOnlyRule(card, m_sets) : std::nullopt; rule && rule->playsWhole) {
        const bool inSheet = rule->source.field == Field::Custom ? sheet.customNames.contains(rule->source.customName)
                                                                 : sheet.given[static_cast<std::size_t>(Field::Text)];
        if (!inSheet && card.ability.empty())
            card.ability = stored;
        moveToAbility(card, rule->source);
    }
    if (card.ability.empty())
        card.ability = stored;
}

/// Version 1 took the column for a custom field, so its files may have what no ability can: a draft's, or a long one.
void RowAbilities::keepAsCustomField(std::size_t index) {
    Card& card = m_rows.cards[index];
    const FieldProblems problems = checkValues(card);
    const auto problem = std::ranges::find(problems, Field::Ability, &FieldProblem::field);
    if (problem == problems.end())
        return;
    const std::vector<SheetColumn>& columns = m_rows.sheets[m_rows.origins[index].sheet].columns;
    const std::string& heading =
        std::ranges::find(columns, ColumnTarget(Field::Ability), &SheetColumn::target)->heading;
    Card kept = card;
    setCustomValue(kept, heading, std::exchange(kept.ability, {}));
    if (checkValues(kept).size() >= problems.size())
        return;
    card = std::move(kept);
    if (std::ssize(m_rows.warnings) < limits::problemsReported)
        m_rows.warnings.push_back({m_rows.place(index, Field::Ability), problem->cause,
                                   msg("Files", "“%1” is kept as a custom field.").arg(heading)});
}

void RowAbilities::takeWordedCell(std::size_t index, const CardRows::WordedCell& cell) {
    Card& card = m_rows.cards[index];
    const Location place = m_rows.place(index, cell.field);
    const Result<std::string> ability = abilityForCell(cell.field, cell.words, card, m_sets);
    if (ability) {
        addToAbility(card, *ability);
        ++m_worded.try_emplace({m_rows.origins[index].sheet, cell.field}, Guesses{place}).first->second.cells;
        return;
    }
    const bool isSentence = trimmed(cell.words).ends_with('.') && readsLikeRule(cell.words);
    for (const Problem& problem : isSentence ? ability.error() : cell.asEffects)
        m_rows.problems.push_back({place, problem.cause, problem.remedy});
}

void RowAbilities::noteGuesses() {
    for (const auto& [column, guesses] : m_worded)
        m_rows.warnings.push_back(
            {guesses.first,
             msgPlural("Files",
                       "%n cell(s) of this column (is|are) in plain words, and (is|are) taken as the card’s ability.")
                 .count(guesses.cells)});
}

} // namespace orbat
