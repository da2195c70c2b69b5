#include "core/cards/card_limits.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/checks/field_report.h"
#include "core/cards/traits.h"
#include "core/cards/wording/names.h"
#include "core/text/folding.h"

#include <algorithm>
#include <set>

namespace orbat {
namespace {

bool isAmong(std::string_view id, std::span<const std::string_view> words) {
    return std::ranges::find(words, id) != words.end();
}

Message labelRemedy(std::string_view id, std::span<const std::string_view> builtIn, std::span<const CardSet> sets,
                    std::vector<Label> CardSet::*labels) {
    std::vector<std::string_view> known(builtIn.begin(), builtIn.end());
    for (const CardSet& set : sets) {
        for (const Label& label : set.*labels)
            known.emplace_back(label.id);
    }
    if (const auto nearest = nearestWord(id, known))
        return msg("Problem", "Did you mean “%1”?").arg(*nearest);
    return Message::joined({suggestWord("", known), msg("CardChecks", "A set can declare more.")}, " ");
}

void requireTrait(const FieldReport& report, std::string_view id, std::span<const CardSet> sets) {
    if (!isAmong(id, Spellings<Trait>::words) && declaredTrait(id, sets) == nullptr) {
        report.add(msg("CardChecks", "Unknown trait “%1”.").arg(id),
                   labelRemedy(id, Spellings<Trait>::words, sets, &CardSet::traits));
    }
}

void requireEffectTraits(FieldReport report, const std::vector<Effect>& effects, std::span<const CardSet> sets) {
    for (const Effect& effect : effects) {
        ++report.item;
        for (const std::string* trait : {&effect.trait, &effect.selector.trait}) {
            if (!trait->empty())
                requireTrait(report, *trait, sets);
        }
    }
}

void checkDeclarations(const FieldReport& report, const std::vector<Label>& labels,
                       std::span<const std::string_view> builtIn) {
    report.requireAtMost(labels.size(), cardLimits::labels);
    std::set<std::string_view> seen;
    for (const Label& label : labels) {
        if (label.id.empty() || label.id != slug(label.id))
            report.add(msg("CardChecks", "“%1” cannot be an id.").arg(label.id),
                       msg("CardChecks", "Use small letters, digits and hyphens."));
        else if (isAmong(label.id, builtIn))
            report.add(msg("CardChecks", "“%1” is built in and cannot be declared again.").arg(label.id));
        else if (!seen.insert(label.id).second)
            report.add(msg("CardChecks", "“%1” is given twice.").arg(label.id));
        report.requireLine(label.id, cardLimits::nameLength);
        report.requireLine(label.name, cardLimits::nameLength);
        report.requireText(label.reminder);
        FieldReport{report.problems, Field::Ability}.requireText(label.ability, cardLimits::abilityLength);
        if (report.field == Field::Faction && !label.ability.empty())
            report.add(msg("CardChecks", "The faction “%1” cannot have an ability.").arg(label.id),
                       msg("CardChecks", "Give the ability to a trait."));
    }
}

} // namespace

FieldProblems checkLabels(const Card& card, std::span<const CardSet> sets) {
    FieldProblems problems;
    if (!isAmong(card.faction, builtInFactions) && declaredFaction(card.faction, sets) == nullptr) {
        FieldReport{problems, Field::Faction}.add(msg("CardChecks", "Unknown faction “%1”.").arg(card.faction),
                                                  labelRemedy(card.faction, builtInFactions, sets, &CardSet::factions));
    }
    for (const std::string& trait :
         std::span(card.traits).first(std::min<std::size_t>(card.traits.size(), cardLimits::traits)))
        requireTrait({problems, Field::Traits}, trait, sets);
    if (card.breakthrough.size() <= cardLimits::effects && card.effects.size() <= cardLimits::effects) {
        requireEffectTraits({problems, Field::Breakthrough}, card.breakthrough, sets);
        requireEffectTraits({problems, Field::Effects}, card.effects, sets);
    }
    return problems;
}

bool namesOtherLabels(const Card& card) {
    const auto other = [](const std::string& trait) {
        return !trait.empty() && !isAmong(trait, Spellings<Trait>::words);
    };
    const auto inEffect = [&](const Effect& effect) { return other(effect.trait) || other(effect.selector.trait); };
    return !isAmong(card.faction, builtInFactions) || std::ranges::any_of(card.traits, other) ||
           std::ranges::any_of(card.effects, inEffect) || std::ranges::any_of(card.breakthrough, inEffect);
}

Problems checkSet(const CardSet& set) {
    FieldProblems found;
    // Deck lists put a set's id in brackets, and a card's id after a slash.
    if (trimmed(set.id).empty() || set.id.find_first_of("()[]/") != std::string::npos)
        FieldReport{found, Field::Id}.add(msg("CardChecks", "“%1” cannot be an id.").arg(set.id),
                                          msg("CardChecks", "Use small letters, digits and hyphens."));
    FieldReport{found, Field::Id}.requireLine(set.id, cardLimits::nameLength);
    FieldReport{found, Field::Name}.requireLine(set.name, cardLimits::nameLength);
    FieldReport{found, Field::Text}.requireText(set.description);
    checkDeclarations({found, Field::Faction}, set.factions, builtInFactions);
    checkDeclarations({found, Field::Traits}, set.traits, Spellings<Trait>::words);
    Problems problems;
    for (const FieldProblem& problem : found)
        problems.push_back(problem.at({}));
    return problems;
}

} // namespace orbat
