#include "core/cards/checks/card_checks.h"

#include "core/cards/card_limits.h"
#include "core/cards/checks/field_report.h"
#include "core/cards/wording/names.h"
#include "core/text/folding.h"

#include <algorithm>
#include <array>

namespace orbat {
namespace {

constexpr int longestPath = 4096;
constexpr int widestSheet = 100;
constexpr std::string_view yamlMergeKey = "<<";

template <class Item>
void requireDistinct(const FieldReport& report, const std::vector<Item>& items, int most) {
    report.requireAtMost(items.size(), most);
    for (auto item = items.begin(); item != items.end() && std::ssize(items) <= most; ++item) {
        if (std::count(items.begin(), item, *item) != 1)
            continue;
        if constexpr (std::is_enum_v<Item>)
            report.add(msg("CardChecks", "“%1” is given twice.").arg(spell(*item)));
        else
            report.add(msg("CardChecks", "“%1” is given twice.").arg(*item));
    }
}

void checkCustomFields(const Card& card, FieldProblems& problems) {
    FieldReport report{problems, Field::Custom};
    report.requireAtMost(card.custom.size(), cardLimits::customFields);
    for (const CustomField& field : card.custom) {
        ++report.item;
        report.customName = field.name;
        report.requireLine(field.name, cardLimits::nameLength);
        report.requireText(field.value);
        if (field.name.empty() || field.name == yamlMergeKey)
            report.add(msg("CardChecks", "A custom field cannot be called “%1”.").arg(field.name));
    }
}

void checkTexts(const Card& card, FieldProblems& problems) {
    const auto on = [&](Field field) { return FieldReport{problems, field}; };
    if (trimmed(card.name).empty())
        on(Field::Name).add(msg("CardChecks", "The card has no name."));
    else if (card.id.empty())
        on(Field::Id).add(msg("CardChecks", "The card has no id."));
    on(Field::Name).requireLine(card.name, cardLimits::nameLength);
    if (problems.empty()) // An id made from a bad name is not a second problem.
        on(Field::Id).requireLine(card.id, 2 * cardLimits::nameLength);
    on(Field::Text).requireText(card.text);
    on(Field::Flavor).requireText(card.flavor);
    on(Field::Art).requireLine(card.art, longestPath);
    on(Field::Face).requireLine(card.face, longestPath);
    on(Field::Silhouette).requireLine(card.silhouette, cardLimits::nameLength);
    checkCustomFields(card, problems);
    if (const SheetCell& cell = card.tabletop; !cell.empty()) {
        const FieldReport report = on(Field::Tabletop);
        report.requireLine(cell.faceUrl, longestPath);
        report.requireLine(cell.backUrl, longestPath);
        report.requireRange(cell.columns, 1, widestSheet, Message::verbatim("columns"));
        report.requireRange(cell.rows, 1, widestSheet, Message::verbatim("rows"));
        report.requireRange(cell.slot, 0, widestSheet * widestSheet, Message::verbatim("slot"));
    }
}

void checkNumbers(const Card& card, FieldProblems& problems) {
    const auto require = [&](Field field, int value, int most) {
        if (value < 0 || value > most)
            FieldReport{problems, field}.requireRange(value, 0, most, nameOf(field));
    };
    require(Field::Factory, card.cost.factory, cardLimits::cost);
    require(Field::Infrastructure, card.cost.infrastructure, cardLimits::cost);
    require(Field::Supply, card.cost.supply, cardLimits::cost);
    require(Field::Tech, card.tech, cardLimits::tech);
    require(Field::Armor, card.armor, cardLimits::armor);
    if (card.cost.tech != 0 || card.useCost.tech != 0)
        FieldReport{problems, card.cost.tech != 0 ? Field::Tech : Field::UseCost}.add(
            msg("CardChecks", "Tech is never spent, so it cannot be a cost."));
    if (card.useCost == Resources{} && card.provides == Resources{})
        return;
    for (const Resource resource : allOf<Resource>()) {
        require(Field::UseCost, card.useCost[resource], cardLimits::cost);
        FieldReport{problems, Field::Provides}.requireRange(card.provides[resource], -cardLimits::provides,
                                                            cardLimits::provides, nameOf(resource));
    }
}

void checkTraits(const Card& card, FieldProblems& problems) {
    const FieldReport report{problems, Field::Traits};
    requireDistinct(report, card.traits, cardLimits::traits);
    for (const Trait trait : allOf<Trait>()) {
        const Kind wanted = kindFor(trait);
        if (card.kind != wanted && card.hasTrait(trait))
            report.add(
                msg("CardChecks", "%1 is only for cards of the kind “%2”.").arg(nameOf(trait)).arg(nameOf(wanted)));
    }
}

void checkUnit(const Card& card, FieldProblems& problems) {
    if (card.types.empty())
        FieldReport{problems, Field::Types}.add(msg("CardChecks", "A unit needs a type."),
                                                suggestWord("", Spellings<UnitType>::words));
    requireDistinct({problems, Field::Types}, card.types, cardLimits::types);

    FieldReport report{problems, Field::Attacks};
    report.requireAtMost(card.attacks.size(), cardLimits::attacks);
    std::array<int, allOf<Range>().size()> tokens{};
    for (const Attack& attack :
         std::span(card.attacks).first(std::min<std::size_t>(card.attacks.size(), cardLimits::attacks))) {
        ++report.item;
        report.requireRange(attack.piercing, 0, cardLimits::piercing, msg("Field", "Piercing"));
        report.requireRange(attack.count, 1, cardLimits::attackCount, msg("Field", "Count"));
        requireDistinct(report, attack.targets, static_cast<int>(allOf<UnitClass>().size()));
        int& inRange = tokens[static_cast<std::size_t>(attack.range)];
        inRange += std::clamp(attack.count, 0, cardLimits::attackCount);
        if (inRange > cardLimits::tokensPerRange)
            report.add(
                msg("CardChecks", "A unit makes at most %1 tokens at one range.").arg(cardLimits::tokensPerRange));
    }
}

void checkSlots(const FieldReport& report, const Slots& slots, bool needed) {
    report.requireAtMost(slots.front.size() + slots.extra.size(), cardLimits::slots);
    if (slots.front.empty() && (needed || !slots.extra.empty()))
        report.add(msg("CardChecks", "%1 needs a front slot.").arg(nameOf(report.field)));
}

} // namespace

Kind kindFor(Trait trait) {
    return trait == Trait::FieldFactory ? Kind::Economy : Kind::Unit;
}

FieldProblems checkValues(const Card& card) {
    FieldProblems problems;
    checkTexts(card, problems);
    const Card blank;
    for (const Field field : allOf<Field>()) {
        if (!usesField(card.kind, field) && !sameField(card, blank, field)) {
            FieldReport{problems, field}.add(msg("CardChecks", "Cards of the kind “%1” have no field “%2”.")
                                                 .arg(nameOf(card.kind))
                                                 .arg(nameOf(field)),
                                             msg("CardChecks", "Clear it, or change the kind."));
        }
    }
    checkNumbers(card, problems);
    checkTraits(card, problems);
    if (card.kind == Kind::Unit)
        checkUnit(card, problems);
    checkSlots({problems, Field::Attacker}, card.attacker, false);
    checkSlots({problems, Field::Defender}, card.defender, card.kind == Kind::Doctrine && !card.attacker.empty());
    requireDistinct({problems, Field::Phases}, card.phases, static_cast<int>(allOf<Phase>().size()));
    checkEffects(card, EffectList::Breakthrough, problems);
    checkEffects(card, EffectList::Effects, problems);
    return problems;
}

FieldProblems checkCard(const Card& card, std::span<const CardSet> sets) {
    FieldProblems problems = checkValues(card);
    for (FieldProblem& problem : checkLabels(card, sets))
        problems.push_back(std::move(problem));
    return problems;
}

FieldProblems cardWarnings(const Card& card) {
    FieldProblems warnings;
    const auto warn = [&](Field field, Message cause) { warnings.push_back({field, -1, std::move(cause), {}}); };
    if (card.kind == Kind::Hq && card.phases.empty())
        warn(Field::Phases, msg("CardChecks", "Without a phase, this HQ can never be played."));
    if ((card.kind == Kind::Hq || (card.kind == Kind::Economy && card.provides == Resources{})) && card.effects.empty())
        warn(card.kind == Kind::Hq ? Field::Effects : Field::Provides,
             msg("CardChecks", "This card does nothing yet."));
    if ((card.kind == Kind::Hq || card.kind == Kind::Doctrine) && card.tech > 0)
        warn(Field::Tech, msg("CardChecks", "Only units and economy cards cost more without tech."));
    if (card.isDefenceDoctrine() && card.defender.empty())
        warn(Field::Defender, msg("CardChecks", "Without slots, this doctrine can never be used."));
    if (card.isDefenceDoctrine() && !card.breakthrough.empty())
        warn(Field::Breakthrough, msg("CardChecks", "Without attacker slots, this doctrine never breaks through."));
    return warnings;
}

} // namespace orbat
