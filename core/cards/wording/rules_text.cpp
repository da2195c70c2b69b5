#include "core/cards/wording/rules_text.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/wording/ability_text.h"
#include "core/cards/wording/names.h"

#include "core/cards/markup.h"
#include <cstdlib>

namespace orbat {
namespace {

template <class Word>
Message nameList(const std::vector<Word>& words, std::string_view separator = ", ") {
    std::vector<Message> names;
    names.reserve(words.size());
    for (const Word word : words)
        names.push_back(nameOf(word));
    return Message::joined(std::move(names), separator);
}

Message captioned(Message caption, Message value) {
    return msg("RulesText", "%1: %2").arg(std::move(caption)).arg(std::move(value));
}

Message traitList(const Card& card, std::span<const CardSet> sets) {
    std::vector<Message> names;
    for (const std::string& trait : card.traits)
        names.push_back(traitName(trait, sets));
    return Message::joined(std::move(names));
}

Message breakthroughOf(const std::vector<Effect>& effects, const Card& card, std::span<const CardSet> sets) {
    if (effects.empty())
        return {};
    Ability all = abilityOf(effects.front(), card, true);
    for (const Effect& effect : std::span(effects).subspan(1))
        all.clauses.push_back(abilityOf(effect, card, true).clauses.front());
    return abilityText(all, card, sets);
}

} // namespace

Message effectText(const Effect& effect, std::span<const CardSet> sets) {
    const Card card{.kind = Kind::Hq};
    return abilityText(abilityOf(effect, card, false), card, sets);
}

Message breakthroughText(const Card& card, std::span<const CardSet> sets) {
    return breakthroughOf(card.breakthrough, card, sets);
}

std::vector<Message> rulesText(const Card& card, std::span<const CardSet> sets, Markup markup) {
    std::vector<Message> paragraphs;
    if (Message breakthrough = breakthroughOf(effectsNotInWords(card, true, sets), card, sets); !breakthrough.empty())
        paragraphs.push_back(std::move(breakthrough));
    for (const Effect& effect : effectsNotInWords(card, false, sets))
        paragraphs.push_back(abilityText(abilityOf(effect, card, false), card, sets));
    for (const std::string_view line : splitAny(card.ability, "\n"))
        paragraphs.push_back(Message::verbatim(markup == Markup::Kept ? std::string(line) : withoutMarkup(line)));
    return paragraphs;
}

Message attackText(const Attack& attack) {
    std::vector<Message> parts{nameOf(attack.token)};
    if (attack.count > 1)
        parts.front() = Message::joined({Message::verbatim(std::to_string(attack.count)), parts.front()}, " × ");
    if (attack.token != Token::Cover && attack.token != Token::Swap)
        parts.push_back(msg("RulesText", "piercing %1").arg(attack.piercing));
    if (!attack.targets.empty())
        parts.push_back(msg("RulesText", "against %1").arg(nameList(attack.targets, "/")));
    if (attack.inverse)
        parts.push_back(msg("RulesText", "inverse"));
    return captioned(nameOf(attack.range), Message::joined(std::move(parts)));
}

Message slotsText(const Slots& slots) {
    std::vector<Message> parts;
    if (!slots.front.empty())
        parts.push_back(msg("RulesText", "Front: %1.").arg(nameList(slots.front)));
    if (!slots.extra.empty())
        parts.push_back(msg("RulesText", "Extra: %1.").arg(nameList(slots.extra)));
    return Message::joined(std::move(parts), " ");
}

Message resourceText(Resource resource, int amount) {
    switch (resource) {
    case Resource::Factory:
        return msgPlural("RulesText", "%n factor(y|ies)").count(amount);
    case Resource::Infrastructure:
        return msgPlural("RulesText", "%n infrastructure").count(amount);
    case Resource::Supply:
        return msgPlural("RulesText", "%n supply").count(amount);
    case Resource::Tech:
        return msgPlural("RulesText", "%n tech").count(amount);
    }
    return {};
}

Message costText(const Resources& cost) {
    std::vector<Message> parts;
    for (const Resource resource : allOf<Resource>()) {
        if (cost[resource] != 0)
            parts.push_back(resourceText(resource, cost[resource]));
    }
    return parts.empty() ? msg("RulesText", "Free") : Message::joined(std::move(parts));
}

Message providesText(const Resources& provides) {
    std::vector<Message> parts;
    for (const bool gains : {true, false}) {
        for (const Resource resource : allOf<Resource>()) {
            if (const int amount = provides[resource]; amount != 0 && (amount > 0) == gains)
                parts.push_back(Message::joined(
                    {Message::verbatim(gains ? "+" : "−"), resourceText(resource, std::abs(amount))}, ""));
        }
    }
    return Message::joined(std::move(parts));
}

Message typeLine(const Card& card) {
    if (card.isDefenceDoctrine())
        return msg("Kind", "Defence doctrine");
    if (card.kind == Kind::Hq && card.persistent)
        return msg("Kind", "Persistent HQ");
    return card.types.empty() ? nameOf(card.kind) : Message::joined({nameOf(card.kind), nameList(card.types)}, " — ");
}

std::vector<Message> fullText(const Card& card, std::span<const CardSet> sets) {
    std::vector<Message> lines{Message::joined({typeLine(card), factionName(card.faction, sets)}, " · ")};
    const auto add = [&](Field field, Message value) {
        if (!value.empty() && usesField(card.kind, field))
            lines.push_back(captioned(nameOf(field), std::move(value)));
    };
    if (card.kind != Kind::Draft)
        lines.push_back(captioned(msg("Field", "Cost"), costText(card.cost)));
    if (card.tech > 0)
        add(Field::Tech, Message::verbatim(std::to_string(card.tech)));
    for (const FieldRow& row : fieldTable::rows) {
        if (row.holds<int>() && row.key != Field::Tech)
            add(row.key, Message::verbatim(cellText(card, row.key)));
    }
    add(Field::Traits, traitList(card, sets));
    for (const Attack& attack : card.attacks)
        lines.push_back(attackText(attack));
    add(Field::Provides, providesText(card.provides));
    add(Field::UseCost, costText(card.useCost));
    add(Field::Attacker, slotsText(card.attacker));
    add(Field::Defender, slotsText(card.defender));
    add(Field::Phases, nameList(card.phases));
    for (const std::string& id : card.traits) {
        if (const Label* trait = findDeclaredTrait(sets, id, card.set); trait != nullptr && !trait->ability.empty())
            lines.push_back(captioned(traitName(id, sets), Message::verbatim(withoutMarkup(trait->ability))));
    }
    for (Message& paragraph : rulesText(card, sets))
        lines.push_back(std::move(paragraph));
    if (!card.text.empty())
        lines.push_back(Message::verbatim(withoutMarkup(card.text)));
    return lines;
}

} // namespace orbat
