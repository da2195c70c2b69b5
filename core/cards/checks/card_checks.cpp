#include "core/cards/checks/card_checks.h"

#include "core/cards/card_limits.h"
#include "core/cards/checks/field_report.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/traits.h"
#include "core/cards/wording/names.h"
#include "core/text/folding.h"

#include <algorithm>
#include <array>

namespace orbat {
namespace {

constexpr int widestSheet = 100;
constexpr int lastSheetShape = 4;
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

/// The checks of one field, chosen by the type of its value.
struct ValueCheck {
    const Card& card;
    const FieldRow& row;
    FieldReport report;

    void operator()(bool) const {}
    void operator()(Kind) const {}
    void operator()(DeckLimit) const {}
    void operator()(const std::vector<Phase>& phases) const { requireDistinct(report, phases, row.most); }
    void operator()(const std::vector<Effect>& effects) const { checkEffects(report, card, effects); }

    void operator()(int number) const {
        if (number < 0 || number > row.most)
            report.requireRange(number, 0, row.most, nameOf(row.key));
    }

    void operator()(const std::optional<double>& number) const {
        requireBetween(number.value_or(0), 0, row.most, nameOf(row.key));
    }

    void operator()(const Framing& framing) const {
        requireBetween(framing.zoom, 1, row.most, Message::verbatim("zoom"));
        requireBetween(framing.x, 0, 1, Message::verbatim("x"));
        requireBetween(framing.y, 0, 1, Message::verbatim("y"));
    }

    void requireBetween(double number, int least, int most, Message what) const {
        if (!(number >= least && number <= most))
            report.add(msg("CardChecks", "%1 must be from %2 to %3, not %4.")
                           .arg(std::move(what))
                           .arg(least)
                           .arg(most)
                           .arg(decimalText(number)));
    }

    void operator()(const std::string& text) const {
        if (row.hasParagraphs())
            report.requireText(text, row.most);
        else if (row.key != Field::Faction) // That must be a known one, which `checkLabels` sees to.
            report.requireLine(text, row.most);
    }

    void operator()(const Resources& resources) const {
        if (resources == Resources{})
            return;
        const bool isCost = row.key != Field::Provides;
        if (isCost && resources.tech != 0)
            report.add(msg("CardChecks", "Tech is never spent, so it cannot be a cost."));
        for (const Resource resource : allOf<Resource>())
            report.requireRange(resources[resource], isCost ? 0 : -row.most, row.most,
                                isCost ? nameOf(row.key) : nameOf(resource));
    }

    void operator()(const Slots& slots) const {
        const bool needed = card.kind == Kind::Doctrine && !card.attacker.empty();
        report.requireAtMost(slots.front.size() + slots.extra.size(), row.most);
        if (slots.front.empty() && (needed || !slots.extra.empty()))
            report.add(msg("CardChecks", "%1 needs a front slot.").arg(nameOf(row.key)));
    }

    void operator()(const SheetCell& cell) const {
        if (cell.empty())
            return;
        report.requireLine(cell.faceUrl, row.most);
        report.requireLine(cell.backUrl, row.most);
        report.requireRange(cell.columns, 1, widestSheet, Message::verbatim("columns"));
        report.requireRange(cell.rows, 1, widestSheet, Message::verbatim("rows"));
        report.requireRange(cell.slot, 0, widestSheet * widestSheet, Message::verbatim("slot"));
        report.requireRange(cell.shape, 0, lastSheetShape, Message::verbatim("shape"));
    }

    void operator()(const std::vector<UnitType>& types) const {
        if (card.kind != Kind::Unit)
            return;
        if (types.empty())
            report.add(msg("CardChecks", "A unit needs a type."), suggestWord("", Spellings<UnitType>::words));
        requireDistinct(report, types, row.most);
    }

    void operator()(const std::vector<std::string>& traits) const {
        requireDistinct(report, traits, row.most);
        for (const TraitRow& trait : traitRows) {
            if (card.kind != trait.kind && std::ranges::count(traits, trait.spelling) > 0)
                report.add(msg("CardChecks", "%1 is only for cards of the kind “%2”.")
                               .arg(nameOf(trait.key))
                               .arg(nameOf(trait.kind)));
        }
    }

    void operator()(const std::vector<Attack>& attacks) {
        if (card.kind != Kind::Unit)
            return;
        report.requireAtMost(attacks.size(), row.most);
        std::array<int, allOf<Range>().size()> tokens{};
        for (const Attack& attack :
             std::span(attacks).first(std::min(attacks.size(), static_cast<std::size_t>(row.most)))) {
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

    void operator()(const std::vector<CustomField>& fields) {
        report.requireAtMost(fields.size(), row.most);
        for (const CustomField& field : fields) {
            ++report.item;
            report.customName = field.name;
            report.requireLine(field.name, cardLimits::nameLength);
            report.requireText(field.value);
            if (field.name.empty() || field.name == yamlMergeKey)
                report.add(msg("CardChecks", "A custom field cannot be called “%1”.").arg(field.name));
        }
    }
};

void checkField(const Card& card, Field field, FieldProblems& problems) {
    const FieldReport report{problems, field};
    if (!usesField(card.kind, field) && !hasDefault(card, field))
        report.add(
            msg("CardChecks", "Cards of the kind “%1” have no field “%2”.").arg(nameOf(card.kind)).arg(nameOf(field)),
            msg("CardChecks", "Clear it, or change the kind."));
    visitField(field, ValueCheck{card, rowOf(field), report}, card);
}

} // namespace

FieldProblems checkValues(const Card& card) {
    FieldProblems problems;
    if (trimmed(card.name).empty())
        FieldReport{problems, Field::Name}.add(msg("CardChecks", "The card has no name."));
    else if (card.id.empty())
        FieldReport{problems, Field::Id}.add(msg("CardChecks", "The card has no id."));
    checkField(card, Field::Name, problems);
    if (problems.empty()) // An id made from a bad name is not a second problem.
        checkField(card, Field::Id, problems);
    for (const FieldRow& row : fieldTable::rows) {
        if (row.key != Field::Name && row.key != Field::Id)
            checkField(card, row.key, problems);
    }
    if (card.cost.tech != 0)
        FieldReport{problems, Field::Tech}.add(msg("CardChecks", "Tech is never spent, so it cannot be a cost."));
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
    if ((card.kind == Kind::Hq || (card.kind == Kind::Economy && card.provides == Resources{})) &&
        card.effects.empty() && card.ability.empty())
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
