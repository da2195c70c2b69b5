#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"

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

Message tokenSentence(Token token) {
    switch (token) {
    case Token::Suppression:
        return msg("RulesText", "Suppress %1 (piercing %2).");
    case Token::Damage:
        return msg("RulesText", "Damage %1 (piercing %2).");
    case Token::Kill:
        return msg("RulesText", "Kill %1 (piercing %2).");
    default:
        return msg("RulesText", "Pin %1 (piercing %2).");
    }
}

Message instruction(const Effect& effect, std::span<const CardSet> sets) {
    const int size = std::abs(effect.amount);
    const auto bySide = [&](Message own, Message enemy) { return effect.selector.side == Side::Own ? own : enemy; };
    const auto units = [&] { return unitsPhrase(effect.selector, sets); };
    const auto resources = [&] { return resourceText(effect.resource, size); };
    const std::string change = (effect.amount < 0 ? "−" : "+") + std::to_string(size);
    const Message duration = durationPhrase(effect.duration);

    switch (effect.operation) {
    case Operation::Vp:
        return (effect.amount < 0
                    ? bySide(msg("RulesText", "Lose %1 VP."), msg("RulesText", "Your opponent loses %1 VP."))
                    : bySide(msg("RulesText", "Gain %1 VP."), msg("RulesText", "Your opponent gains %1 VP.")))
            .arg(size);
    case Operation::Draw:
        return bySide(msgPlural("RulesText", "Draw %n card(s)."),
                      msgPlural("RulesText", "Your opponent draws %n card(s)."))
            .count(size);
    case Operation::Discard:
        return bySide(msgPlural("RulesText", "Discard %n card(s)."),
                      msgPlural("RulesText", "Your opponent discards %n card(s)."))
            .count(size);
    case Operation::Search:
        if (Message which = qualifiers(effect.selector, sets); !which.empty())
            return msgPlural("RulesText", "Search your deck for up to %n %1 card(s).")
                .count(size)
                .arg(std::move(which));
        return msgPlural("RulesText", "Search your deck for up to %n card(s).").count(size);
    case Operation::Add:
        return bySide(msg("RulesText", "Gain %1 for good."), msg("RulesText", "Your opponent gains %1 for good."))
            .arg(resources());
    case Operation::Remove:
        return bySide(msg("RulesText", "Lose %1 for good."), msg("RulesText", "Your opponent loses %1 for good."))
            .arg(resources());
    case Operation::Exhaust:
        return bySide(msg("RulesText", "Exhaust %1."), msg("RulesText", "Your opponent exhausts %1.")).arg(resources());
    case Operation::Refresh:
        return bySide(msg("RulesText", "Refresh %1."), msg("RulesText", "Your opponent refreshes %1."))
            .arg(resources());
    case Operation::GiveToken:
        return tokenSentence(effect.token).arg(units()).arg(effect.piercing);
    case Operation::Repair:
        return msg("RulesText", "Repair %1.").arg(units());
    case Operation::Resupply:
        return msg("RulesText", "Resupply %1.").arg(units());
    case Operation::Reveal:
        return msg("RulesText", "Reveal %1.").arg(units());
    case Operation::Cost:
        return (effect.amount < 0 ? msg("RulesText", "Make %1 cost %2 less %3.")
                                  : msg("RulesText", "Make %1 cost %2 more %3."))
            .arg(cardsPhrase(effect.selector, sets))
            .arg(size)
            .arg(duration);
    case Operation::Armor:
        return msg("RulesText", "Give %1 %2 armor %3.").arg(units()).arg(change).arg(duration);
    case Operation::Piercing:
        return msg("RulesText", "Give %1 %2 piercing %3.").arg(units()).arg(change).arg(duration);
    case Operation::GrantTrait:
        return msg("RulesText", "Give %1 %2 %3.").arg(units()).arg(traitName(effect.trait, sets)).arg(duration);
    case Operation::AddSlot:
        if (effect.slot == UnitClass::Any)
            return msg("RulesText", "Your forces have an extra slot for any unit %1.").arg(duration);
        return msg("RulesText", "Your forces have an extra %1 slot %2.").arg(nameOf(effect.slot)).arg(duration);
    case Operation::HandReserves:
        return msgPlural("RulesText", "You may bring up to %n free reserve(s) from your hand %1.")
            .count(size)
            .arg(duration);
    case Operation::HandSwap:
        return msg("RulesText", "Your units may Swap with your hand %1.").arg(duration);
    }
    return {};
}

Message triggeredText(const Effect& effect, std::span<const CardSet> sets, bool onDoctrine) {
    Message sentence = instruction(effect, sets);
    if (effect.trigger == Trigger::Play)
        return sentence;
    Message moment = nameOf(effect.trigger);
    if (onDoctrine && effect.trigger == Trigger::Attack)
        moment = msg("RulesText", "When you attack with this doctrine");
    if (onDoctrine && effect.trigger == Trigger::Defend)
        moment = msg("RulesText", "When you defend with this doctrine");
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
