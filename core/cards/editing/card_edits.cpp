#include "core/cards/editing/card_edits.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/named_labels.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/wording/names.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

template <class Word>
void keepAmong(Word& word, const std::vector<Word>& choices) {
    if (std::ranges::find(choices, word) == choices.end())
        word = choices.front();
}

bool affectsPlay(Field field) {
    return rowOf(field).role == FieldRole::Play;
}

void adopt(std::vector<Label>& labels, const Label* label) {
    if (label != nullptr && std::ranges::find(labels, label->id, &Label::id) == labels.end())
        labels.push_back(*label);
}

std::vector<Ability> abilitiesWithTraits(const Card& card, std::span<const CardSet> sets) {
    std::vector<Ability> abilities = abilitiesOf(card, sets);
    for (const std::string& id : card.traits) {
        if (const Label* trait = findDeclaredTrait(sets, id, card.set))
            std::ranges::move(abilitiesOf(*trait, card, sets), std::back_inserter(abilities));
    }
    return abilities;
}

} // namespace

Card withKind(Card card, Kind kind) {
    if (card.kind == kind)
        return card;
    card.kind = kind;
    clearUnusedFields(card);
    std::erase_if(card.traits, [kind](const std::string& id) {
        const std::optional<Trait> trait = parseWord<Trait>(id);
        return trait && rowOf(*trait).kind != kind;
    });
    if (kind == Kind::Unit && card.types.empty())
        card.types = {UnitType::Infantry};
    makeEffectsPlayable(card);
    return card;
}

Card starterCard(Kind kind) {
    Card card{.kind = kind,
              .types = {UnitType::Infantry},
              .attacks = {{}},
              .provides = {.factory = 1},
              .attacker = {{UnitClass::Ground}},
              .defender = {{UnitClass::Ground}},
              .breakthrough = {{}},
              .phases = {Phase::Armament}};
    card.cost[kind == Kind::Unit      ? Resource::Factory
              : kind == Kind::Economy ? Resource::Infrastructure
                                      : Resource::Supply] = 1;
    if (kind == Kind::Hq)
        card.effects = {defaultEffect(Operation::Draw)};
    clearUnusedFields(card);
    return card;
}

Effect nearestPlayable(const Card& card, EffectList list, Effect effect) {
    if (!whyUnplayable(card, list, effect).empty() && card.kind != Kind::Draft)
        keepAmong(effect.operation, playableOperations(card, list));
    effect = withoutUnusedParts(effect);
    const EffectShape shape = shapeOf(effect.operation);
    keepAmong(effect.trigger, playableTriggers(card, list, effect.operation));
    keepAmong(effect.duration, playableDurations(card, list, effect));
    keepAmong(effect.selector.line, playableLines(card, list, effect));
    keepAmong(effect.resource, playableResources(effect.operation));
    keepAmong(effect.token, playableTokens());
    if (effect.amount == 0 || (effect.amount < 0 && !shape.negative))
        effect.amount = 1;
    if (shape.main == MainValue::Trait && effect.trait.empty())
        effect.trait = spell(Trait::RapidReserves);
    if (effect.selector.kind && effect.selector.kind != Kind::Unit)
        effect.selector.type = UnitClass::Any;
    return effect;
}

void makeEffectsPlayable(Card& card) {
    for (Effect& effect : card.effects)
        effect = nearestPlayable(card, EffectList::Effects, effect);
}

std::string freeId(std::string_view name, const std::function<bool(const std::string&)>& taken) {
    const std::string stem = idFromName(name);
    std::string id = stem;
    for (int number = 2; !stem.empty() && taken(id); ++number)
        id = stem + '-' + std::to_string(number);
    return id;
}

bool mayNameLabels(const Card& card) {
    return !card.ability.empty() || namesOtherLabels(card);
}

void adoptLabels(CardSet& set, const Card& card, std::span<const CardSet> sets) {
    const auto hasLabelsToLend = [&](const CardSet& other) {
        return other != set && !(other.factions.empty() && other.traits.empty());
    };
    if (!mayNameLabels(card) || std::ranges::none_of(sets, hasLabelsToLend))
        return;
    adopt(set.factions, declaredFaction(card.faction, sets));
    std::vector<Ability> abilities = abilitiesOf(card, sets);
    std::vector<std::string> traits = card.traits;
    // A trait's ability may name further traits, so the list grows while it is read.
    for (std::size_t next = 0; next < traits.size() || !abilities.empty();) {
        const NamedLabels named = labelsNamedBy(std::exchange(abilities, {}));
        for (const std::string& faction : named.factions)
            adopt(set.factions, declaredFaction(faction, sets));
        for (const std::string& trait : named.traits) {
            if (std::ranges::count(traits, trait) == 0)
                traits.push_back(trait);
        }
        if (const Label* trait = next < traits.size() ? findDeclaredTrait(sets, traits[next++], card.set) : nullptr) {
            adopt(set.traits, trait);
            abilities = abilitiesOf(*trait, card, sets);
        }
    }
}

Card withoutUnknownLabels(Card card, std::span<const CardSet> sets) {
    const auto unknown = [&](const std::string& id) {
        return !id.empty() && !parseWord<Trait>(id) && declaredTrait(id, sets) == nullptr;
    };
    const auto namesUnknown = [&](const Effect& effect) {
        return unknown(effect.trait) || unknown(effect.selector.trait);
    };
    if (!findWord(card.faction, builtInFactions) && declaredFaction(card.faction, sets) == nullptr)
        card.faction = neutralFaction;
    std::erase_if(card.traits, unknown);
    std::erase_if(card.effects, namesUnknown);
    std::erase_if(card.breakthrough, namesUnknown);
    return card;
}

bool playsAlike(const Card& left, const Card& right, std::span<const CardSet> sets) {
    const auto agrees = [&](Field field) {
        const bool spellsAbilities = field == Field::Ability || field == Field::Effects || field == Field::Breakthrough;
        return !affectsPlay(field) || spellsAbilities || sameField(left, right, field);
    };
    return fold(left.name) == fold(right.name) && std::ranges::all_of(allOf<Field>(), agrees) &&
           abilitiesWithTraits(left, sets) == abilitiesWithTraits(right, sets) &&
           unplayedSentences(left, sets) == unplayedSentences(right, sets);
}

Card mergeEdits(const Card& base, const Card& ours, const Card& theirs) {
    Card merged = ours;
    for (const Field field : allOf<Field>()) {
        if (sameField(base, ours, field))
            copyField(theirs, merged, field);
    }
    for (const Card* card : {&base, &theirs}) {
        for (const CustomField& field : card->custom) {
            if (customValue(ours, field.name) == customValue(base, field.name) &&
                customValue(theirs, field.name) != customValue(merged, field.name))
                setCustomValue(merged, field.name, customValue(theirs, field.name));
        }
    }
    return checkValues(merged).size() > checkValues(ours).size() ? withValuesOf(merged, ours) : merged;
}

Card withValuesOf(Card draft, const Card& model) {
    for (const Field field : allOf<Field>()) {
        if (affectsPlay(field))
            copyField(model, draft, field);
    }
    return draft;
}

} // namespace orbat
