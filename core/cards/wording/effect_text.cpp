#include "core/cards/operations.h"
#include "core/cards/triggers.h"
#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"

#include <algorithm>
#include <cstdlib>

// Every phrase for units or cards is the direct object of its sentence, so translations need it in one case only.

namespace orbat {
namespace {

/// "Artillery Tank"; empty if the selector takes anything.
Message qualifiers(const Selector& selector, std::span<const CardSet> sets) {
    std::vector<Message> words;
    if (!selector.trait.empty())
        words.push_back(traitName(selector.trait, sets));
    if (selector.type != UnitClass::Any)
        words.push_back(nameOf(selector.type));
    else if (selector.kind)
        words.push_back(nameOf(*selector.kind));
    return Message::joined(std::move(words), " ");
}

Message unitsAnywhere(const Selector& selector, Message which) {
    const bool own = selector.side == Side::Own;
    if (selector.count == 0 && which.empty())
        return own ? msg("RulesText", "your units") : msg("RulesText", "all enemy units");
    if (selector.count == 0)
        return (own ? msg("RulesText", "your %1 units") : msg("RulesText", "all enemy %1 units")).arg(std::move(which));
    if (which.empty())
        return (own ? msgPlural("RulesText", "%n of your units") : msgPlural("RulesText", "%n enemy unit(s)"))
            .count(selector.count);
    return (own ? msgPlural("RulesText", "%n of your %1 units") : msgPlural("RulesText", "%n enemy %1 unit(s)"))
        .count(selector.count)
        .arg(std::move(which));
}

Message unitsPhrase(const Selector& selector, std::span<const CardSet> sets) {
    Message units = unitsAnywhere(selector, qualifiers(selector, sets));
    switch (selector.line) {
    case Line::Front:
        return msg("RulesText", "%1 in the front line").arg(std::move(units));
    case Line::Reserve:
        return msg("RulesText", "%1 in the reserve line").arg(std::move(units));
    case Line::Battle:
        return msg("RulesText", "%1 in the battle").arg(std::move(units));
    case Line::Any:
        break;
    }
    return units;
}

Message cardsPhrase(const Selector& selector, std::span<const CardSet> sets) {
    const bool own = selector.side == Side::Own;
    Message which = qualifiers(selector, sets);
    if (which.empty())
        return own ? msg("RulesText", "your cards") : msg("RulesText", "enemy cards");
    return (own ? msg("RulesText", "your %1 cards") : msg("RulesText", "enemy %1 cards")).arg(std::move(which));
}

Message durationPhrase(Duration duration) {
    if (duration == Duration::InPlay)
        return msg("RulesText", "while this is in play");
    return duration == Duration::Battle ? msg("RulesText", "for one battle") : msg("RulesText", "this round");
}

Message filling(Gap gap, const Effect& effect, std::span<const CardSet> sets) {
    const int size = std::abs(effect.amount);
    switch (gap) {
    case Gap::Number:
        return Message::verbatim(std::to_string(size));
    case Gap::Change:
        return Message::verbatim((effect.amount < 0 ? "−" : "+") + std::to_string(size));
    case Gap::Resources:
        return resourceText(effect.resource, size);
    case Gap::Piercing:
        return Message::verbatim(std::to_string(effect.piercing));
    case Gap::Units:
        return unitsPhrase(effect.selector, sets);
    case Gap::Cards:
        return cardsPhrase(effect.selector, sets);
    case Gap::Filter:
        return qualifiers(effect.selector, sets);
    case Gap::Trait:
        return traitName(effect.trait, sets);
    case Gap::Slot:
        return nameOf(effect.slot);
    case Gap::Duration:
        return durationPhrase(effect.duration);
    case Gap::None:
        break;
    }
    return {};
}

Message instruction(const Effect& effect, std::span<const CardSet> sets) {
    const OperationRow& row = rowOf(effect.operation);
    const auto variant = std::ranges::find_if(row.variants, [&](const auto& one) { return one && one->fits(effect); });
    const FixedMessage& text = variant != row.variants.end() ? (*variant)->sentence : row.sentence;
    Message sentence = text.message();
    if (text.pattern().find("%n") != std::string_view::npos)
        sentence = std::move(sentence).count(std::abs(effect.amount));
    for (const Gap gap : row.gaps) {
        const bool passedOver =
            (gap == Gap::Filter && when::anyCard(effect)) || (gap == Gap::Slot && when::anySlot(effect));
        if (gap != Gap::None && !passedOver)
            sentence = std::move(sentence).arg(filling(gap, effect, sets));
    }
    return sentence;
}

Message triggeredText(const Effect& effect, std::span<const CardSet> sets, bool onDoctrine) {
    Message sentence = instruction(effect, sets);
    if (effect.trigger == Trigger::Play)
        return sentence;
    const TriggerRow& row = rowOf(effect.trigger);
    Message moment = (onDoctrine ? row.nameOnDoctrine.value_or(row.name) : row.name).message();
    return msg("RulesText", "%1: %2").arg(std::move(moment)).arg(std::move(sentence));
}

} // namespace

Message effectText(const Effect& effect, std::span<const CardSet> sets) {
    return triggeredText(effect, sets, false);
}

Message breakthroughText(const Card& card, std::span<const CardSet> sets) {
    if (card.breakthrough.empty())
        return {};
    std::vector<Message> sentences;
    for (const Effect& effect : card.breakthrough)
        sentences.push_back(instruction(effect, sets));
    return msg("RulesText", "Breakthrough: %1").arg(Message::joined(std::move(sentences), " "));
}

std::vector<Message> rulesText(const Card& card, std::span<const CardSet> sets) {
    std::vector<Message> paragraphs;
    if (!card.breakthrough.empty())
        paragraphs.push_back(breakthroughText(card, sets));
    for (const Effect& effect : card.effects)
        paragraphs.push_back(triggeredText(effect, sets, card.kind == Kind::Doctrine));
    return paragraphs;
}

} // namespace orbat
