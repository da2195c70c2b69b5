#include "core/cards/checks/playable_effects.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/abilities/playable/ability_check.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"

#include <algorithm>

namespace orbat {
namespace {

/// The effect with only its operation and its trigger, and a duration that suits them if there is one.
std::optional<Effect> plainest(const Card& card, EffectList list, Operation operation, Trigger trigger) {
    Effect effect = defaultEffect(operation);
    effect.trigger = trigger;
    if (shapeOf(operation).main == MainValue::Trait)
        effect.trait = spell(Trait::Frail);
    if (!whyUnplayable(card, list, effect).empty())
        effect.duration = Duration::InPlay;
    return whyUnplayable(card, list, effect).empty() ? std::optional(effect) : std::nullopt;
}

/// The choices for one part of an effect; `fallback` alone if the trigger does not suit the card.
template <class Word, class Set>
std::vector<Word> choicesFor(const Card& card, EffectList list, const Effect& effect, std::initializer_list<Word> words,
                             Word fallback, Set set) {
    std::optional<Effect> tried = plainest(card, list, effect.operation, effect.trigger);
    std::vector<Word> choices;
    for (const Word word : words) {
        if (tried)
            set(*tried, word);
        if (tried && *tried == withoutUnusedParts(*tried) && whyUnplayable(card, list, *tried).empty())
            choices.push_back(word);
    }
    return choices.empty() ? std::vector{fallback} : choices;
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

Message whyUnplayable(const Card& card, EffectList list, const Effect& effect) {
    const bool onBreakthrough = list == EffectList::Breakthrough;
    const bool standing = effect.duration == Duration::InPlay;
    if ((effect.trigger != Trigger::Play && (onBreakthrough || standing)) || (onBreakthrough && standing))
        return msg("CardChecks", "This effect cannot have both that trigger and that duration.");
    // A starting doctrine is never played (2.2), so an effect that does not say when is most likely a slip.
    if (card.kind == Kind::Doctrine && !onBreakthrough && effect.trigger == Trigger::Play && !standing)
        return msg("Abilities", "This needs a moment at which it happens.");
    if (onBreakthrough && effect.selector.line == Line::Battle && !shapeOf(effect.operation).lasting)
        return msg("CardChecks", "A breakthrough has no battle.");
    const Ability ability = abilityOf(effect, card, onBreakthrough);
    // A breakthrough on a doctrine that has no attacker slots yet gets only a warning.
    const std::optional<AbilityFault> fault =
        onBreakthrough ? checkClauses(ability, card) : checkAbility(ability, card);
    return fault ? fault->cause : Message();
}

std::vector<Operation> playableOperations(const Card& card, EffectList list) {
    std::vector<Operation> operations;
    for (const Operation operation : allOf<Operation>()) {
        const auto suits = [&](Trigger trigger) { return plainest(card, list, operation, trigger).has_value(); };
        if (std::ranges::any_of(allOf<Trigger>(), suits))
            operations.push_back(operation);
    }
    return operations;
}

std::vector<Trigger> playableTriggers(const Card& card, EffectList list, Operation operation) {
    std::vector<Trigger> triggers;
    for (const Trigger trigger : allOf<Trigger>()) {
        if (plainest(card, list, operation, trigger))
            triggers.push_back(trigger);
    }
    return triggers.empty() ? std::vector{Trigger::Play} : triggers;
}

std::vector<Duration> playableDurations(const Card& card, EffectList list, const Effect& effect) {
    return choicesFor(card, list, effect,
                      {Duration::InPlay, Duration::Round, Duration::Battle, Duration::UntilNextRound,
                       Duration::NextRound, Duration::Game},
                      defaultEffect(effect.operation).duration,
                      [](Effect& tried, Duration duration) { tried.duration = duration; });
}

std::vector<Line> playableLines(const Card& card, EffectList list, const Effect& effect) {
    return choicesFor(card, list, effect, {Line::Any, Line::Front, Line::Reserve, Line::Battle}, Line::Any,
                      [&](Effect& tried, Line line) {
                          tried.selector.side = effect.selector.side;
                          tried.selector.line = line;
                      });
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
