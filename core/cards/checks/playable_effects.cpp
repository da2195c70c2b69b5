#include "core/cards/checks/playable_effects.h"

#include "core/cards/operations.h"
#include "core/cards/triggers.h"

#include <algorithm>

namespace orbat {
namespace {

bool staysInPlay(const Card& card) {
    return card.kind == Kind::Doctrine || (card.kind == Kind::Hq && card.persistent);
}

bool happensInBattle(const Card& card, const Effect& effect) {
    const InBattle inBattle = rowOf(effect.trigger).inBattle;
    if (effect.trigger != Trigger::Play)
        return inBattle == InBattle::BothSides || (inBattle == InBattle::OwnUnits && effect.selector.side == Side::Own);
    return card.kind == Kind::Hq &&
           std::ranges::all_of(card.phases, [](Phase phase) { return phase == Phase::Combat; });
}

} // namespace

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
    const Doctrines unfit = card.isDefenceDoctrine() ? Doctrines::Attacking : Doctrines::Defending;
    std::vector<Trigger> triggers;
    for (const TriggerRow& row : triggerRows) {
        if (row.key <= Trigger::Breakthrough && (card.kind != Kind::Doctrine || row.doctrines != unfit))
            triggers.push_back(row.key);
    }
    // A starting doctrine is never played (2.2), so only what lasts while it is in play can do without a trigger.
    if (card.kind == Kind::Doctrine && !shapeOf(operation).lasting)
        std::erase(triggers, Trigger::Play);
    return triggers;
}

std::vector<Duration> playableDurations(const Card& card, EffectList list, const Effect& effect) {
    if (!shapeOf(effect.operation).lasting)
        return {Duration::Instant};
    const bool standing = list == EffectList::Effects && staysInPlay(card) && effect.trigger == Trigger::Play;
    if (standing && card.kind == Kind::Doctrine)
        return {Duration::InPlay};
    std::vector<Duration> durations{Duration::Round};
    if (!shapeOf(effect.operation).kind) // What reaches cards of any kind is not tied to a battle.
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
    if (shapeOf(operation).tech)
        resources.push_back(Resource::Tech);
    return resources;
}

std::vector<Token> playableTokens() {
    return {Token::Pin, Token::Suppression, Token::Damage, Token::Kill};
}

} // namespace orbat
