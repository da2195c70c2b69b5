#include "core/cards/checks/effect_shape.h"

#include <algorithm>

namespace orbat {
namespace {

bool staysInPlay(const Card& card) {
    return card.kind == Kind::Doctrine || (card.kind == Kind::Hq && card.persistent);
}

bool happensInBattle(const Card& card, const Effect& effect) {
    if (effect.trigger == Trigger::Attack) // The enemy has yet to commit anyone.
        return effect.selector.side == Side::Own;
    if (effect.trigger != Trigger::Play)
        return effect.trigger == Trigger::Defend;
    return card.kind == Kind::Hq &&
           std::ranges::all_of(card.phases, [](Phase phase) { return phase == Phase::Combat; });
}

} // namespace

EffectShape shapeOf(Operation operation) {
    switch (operation) {
    case Operation::Vp:
        return {.negative = true, .side = true};
    case Operation::Draw:
    case Operation::Discard:
        return {.side = true};
    case Operation::Search:
        return {.filter = true, .kind = true};
    case Operation::Add:
    case Operation::Remove:
    case Operation::Exhaust:
    case Operation::Refresh:
        return {.side = true, .resource = true};
    case Operation::GiveToken:
        return {.main = MainValue::Token, .side = true, .line = true, .filter = true};
    case Operation::Repair:
    case Operation::Resupply:
        return {.main = MainValue::Count, .side = true, .line = true, .filter = true};
    // Choosing by type or trait would tell what a face-down card is.
    case Operation::Reveal:
        return {.main = MainValue::Count, .line = true};
    case Operation::Cost:
        return {.negative = true, .side = true, .filter = true, .kind = true, .lasting = true};
    case Operation::Armor:
    case Operation::Piercing:
        return {.negative = true, .side = true, .line = true, .filter = true, .lasting = true};
    case Operation::GrantTrait:
        return {.main = MainValue::Trait, .side = true, .line = true, .filter = true, .lasting = true};
    case Operation::AddSlot:
        return {.main = MainValue::Slot, .lasting = true};
    case Operation::HandReserves:
        return {.lasting = true};
    case Operation::HandSwap:
        return {.main = MainValue::Flag, .lasting = true};
    }
    return {};
}

Effect defaultEffect(Operation operation) {
    Effect effect{.operation = operation};
    if (operation == Operation::Reveal)
        effect.selector.side = Side::Enemy;
    if (shapeOf(operation).lasting)
        effect.duration = Duration::Round;
    return effect;
}

Effect withoutUnusedParts(const Effect& effect) {
    const EffectShape shape = shapeOf(effect.operation);
    Effect kept = defaultEffect(effect.operation);
    kept.trigger = effect.trigger;
    switch (shape.main) {
    case MainValue::Amount:
        kept.amount = effect.amount;
        break;
    case MainValue::Token:
        kept.token = effect.token;
        kept.piercing = effect.piercing;
        [[fallthrough]];
    case MainValue::Count:
        kept.selector.count = effect.selector.count;
        break;
    case MainValue::Trait:
        kept.trait = effect.trait;
        break;
    case MainValue::Slot:
        kept.slot = effect.slot;
        break;
    case MainValue::Flag:
        break;
    }
    if (shape.side)
        kept.selector.side = effect.selector.side;
    if (shape.resource)
        kept.resource = effect.resource;
    if (shape.line)
        kept.selector.line = effect.selector.line;
    if (shape.filter) {
        kept.selector.type = effect.selector.type;
        kept.selector.trait = effect.selector.trait;
    }
    if (shape.kind)
        kept.selector.kind = effect.selector.kind;
    if (shape.lasting)
        kept.duration = effect.duration;
    return kept;
}

std::vector<Trigger> playableTriggers(const Card& card, EffectList list, Operation operation) {
    if (list == EffectList::Breakthrough || !staysInPlay(card))
        return {Trigger::Play};
    std::vector<Trigger> triggers{Trigger::Play, Trigger::RoundStart, Trigger::Attack, Trigger::Defend,
                                  Trigger::Breakthrough};
    // A starting doctrine is never played (2.2), so only what lasts while it is in play can do without a trigger.
    if (card.kind == Kind::Doctrine && !shapeOf(operation).lasting)
        std::erase(triggers, Trigger::Play);
    // A doctrine is either attacked with or defended with, never both (7.6).
    if (card.kind == Kind::Doctrine)
        std::erase(triggers, card.isDefenceDoctrine() ? Trigger::Attack : Trigger::Defend);
    return triggers;
}

std::vector<Duration> playableDurations(const Card& card, EffectList list, const Effect& effect) {
    if (!shapeOf(effect.operation).lasting)
        return {Duration::Instant};
    const bool standing = list == EffectList::Effects && staysInPlay(card) && effect.trigger == Trigger::Play;
    if (standing && card.kind == Kind::Doctrine)
        return {Duration::InPlay};
    std::vector<Duration> durations{Duration::Round};
    if (effect.operation != Operation::Cost)
        durations.push_back(Duration::Battle);
    if (standing)
        durations.insert(durations.begin(), Duration::InPlay);
    return durations;
}

std::vector<Line> playableLines(const Card& card, EffectList list, const Effect& effect) {
    const EffectShape shape = shapeOf(effect.operation);
    if (!shape.line)
        return {Line::Any};
    std::vector<Line> lines{Line::Any, Line::Front, Line::Reserve};
    if (shape.lasting || (list == EffectList::Effects && happensInBattle(card, effect)))
        lines.push_back(Line::Battle);
    return lines;
}

std::vector<Resource> playableResources(Operation operation) {
    std::vector<Resource> resources{Resource::Factory, Resource::Infrastructure, Resource::Supply};
    if (operation == Operation::Add || operation == Operation::Remove)
        resources.push_back(Resource::Tech); // Tech is never spent (6.4).
    return resources;
}

std::vector<Token> playableTokens() {
    return {Token::Pin, Token::Suppression, Token::Damage, Token::Kill};
}

bool canBeGranted(Trait trait) {
    return trait != Trait::Hidden && trait != Trait::FieldFactory;
}

} // namespace orbat
