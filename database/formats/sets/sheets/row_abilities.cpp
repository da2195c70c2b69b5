#include "database/formats/sets/sheets/row_abilities.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/print_only_rules.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/operations.h"
#include "core/cards/triggers.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

/// Version 1 took the column for a custom field, so its files may have what no ability can: a draft's, or a long one.
void keepAsCustomField(Card& card, const std::string& heading, Findings& findings, const Location& where) {
    const FieldProblems problems = checkValues(card);
    const auto problem = std::ranges::find(problems, Field::Ability, &FieldProblem::field);
    if (problem == problems.end())
        return;
    Card kept = card;
    setCustomValue(kept, heading, std::exchange(kept.ability, {}));
    if (checkValues(kept).size() >= problems.size())
        return;
    card = std::move(kept);
    findings.note(where,
                  Message::joined({problem->cause, msg("Files", "“%1” is kept as a custom field.").arg(heading)}, " "));
}

void takeWordedCell(Card& card, const RowAbilities::WordedCell& cell, std::span<const CardSet> sets,
                    RowTroubles& troubles) {
    const Result<std::string> ability = abilityForCell(cell.field, cell.words, card, sets);
    if (ability) {
        addToAbility(card, *ability);
        troubles.findings.note(
            cell.where,
            msg("Files", "Plain words under “%1” are taken as the card’s ability.").arg(nameOf(cell.field)));
        return;
    }
    const bool isSentence = trimmed(cell.words).ends_with('.') && readsLikeRule(cell.words);
    const Problem& problem = isSentence ? ability.error().front() : cell.asEffects;
    const std::string fix = troubles.raise(
        cell.field, {"word:effects:*",
                     {cell.where, problem.cause, problem.remedy},
                     true,
                     {{"ability", msg("Files", "Keep such words as the ability, marked as not played")}, leavingOut()},
                     "ability"});
    const bool lacksTrigger =
        cell.field == Field::Breakthrough && fold(cell.words).find("breakthrough") == std::string::npos;
    if (fix == "ability")
        addToAbility(card, (lacksTrigger ? "Breakthrough: " : "") + cleanText(cell.words));
}

/// Whether the steps give that many VP as one of several outcomes: "Choose one: …", or "… instead".
bool offersVp(const Clauses& clauses, int vp, bool asOutcome) {
    return std::ranges::any_of(clauses, [&](const Clause& clause) {
        const bool outcomes =
            std::ranges::count_if(clause.branches, [](const Clauses& branch) { return !branch.empty(); }) > 1 &&
            clause.form != Clause::Form::May;
        const Deed& deed = clause.deed;
        if (clause.form == Clause::Form::Do)
            return asOutcome && deed.operation == Operation::Vp && deed.amount == vp && deed.player == Whose::Own;
        return std::ranges::any_of(clause.branches,
                                   [&](const Clauses& branch) { return offersVp(branch, vp, outcomes); });
    });
}

/// Words that plainly give the same VP are matched with the effect by the engine, and happen once.
void addBreakthroughVp(Card& card, int vp, std::span<const CardSet> sets) {
    const auto offersThem = [vp](const Ability& ability) {
        return ability.trigger == Trigger::Breakthrough && offersVp(ability.clauses, vp, false);
    };
    const bool given = std::ranges::any_of(card.breakthrough, [](const Effect& effect) {
        return effect.operation == Operation::Vp && effect.selector.side != Side::Enemy;
    });
    if (!given && std::ranges::none_of(abilitiesOf(Label{.ability = card.ability}, card, sets), offersThem))
        card.breakthrough.insert(card.breakthrough.begin(), Effect{.amount = vp});
}

} // namespace

void RowAbilities::settle(Card& card, const SheetTable& table, std::span<const CardSet> sets, bool textAsAbility,
                          RowTroubles& troubles, const Location& where) const {
    const std::optional<std::size_t> column = table.columnOf(Field::Ability);
    if (column && !card.ability.empty())
        keepAsCustomField(card, table.columns[*column].heading, troubles.findings, where);

    // Without the column, the ability is the stored one, which the row's words replace: they may have made it.
    const std::string stored = column ? std::string() : std::exchange(card.ability, {});
    for (const WordedCell& cell : worded)
        takeWordedCell(card, cell, sets, troubles);
    if (const auto rule = textAsAbility ? findPrintOnlyRule(card, sets) : std::nullopt; rule && rule->playsWhole) {
        const bool inSheet = rule->source.field == Field::Custom ? table.customNames.contains(rule->source.customName)
                                                                 : table.given[static_cast<std::size_t>(Field::Text)];
        if (!inSheet && card.ability.empty())
            card.ability = stored;
        moveToAbility(card, rule->source);
    }
    if (card.ability.empty())
        card.ability = stored;
    if (vp != 0)
        addBreakthroughVp(card, vp, sets);
}

} // namespace orbat
