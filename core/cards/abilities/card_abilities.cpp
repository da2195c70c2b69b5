#include "core/cards/abilities/card_abilities.h"

#include "core/cards/operations.h"
#include "core/cards/triggers.h"

#include <algorithm>

namespace orbat {
namespace {

Deed deedOf(const Effect& effect) {
    const EffectShape& shape = shapeOf(effect.operation);
    const Selector& selector = effect.selector;
    const Whose whose = selector.side == Side::Enemy || shape.enemyOnly ? Whose::Enemy : Whose::Own;
    Deed deed{.operation = effect.operation,
              .amount = effect.amount,
              .resource = effect.resource,
              .token = effect.token,
              .piercing = shape.main == MainValue::Token ? effect.piercing : ignoresArmor,
              .trait = effect.trait,
              .slot = effect.slot,
              .duration = effect.duration};
    const bool takesCards = effect.operation == Operation::Discard || effect.operation == Operation::Search;
    if (!shape.line && !shape.filter)
        deed.player = whose;
    if (!shape.line && !shape.filter && !takesCards)
        return deed;

    Selection& cards = deed.cards;
    cards.whose = whose;
    cards.filter.kind = shape.line || selector.type != UnitClass::Any ? Kind::Unit : selector.kind;
    cards.filter.types = selector.type == UnitClass::Any ? 0 : maskOf(selector.type);
    cards.filter.line = selector.line;
    if (!selector.trait.empty())
        cards.filter.traits = {selector.trait};
    cards.count = takesCards ? std::exchange(deed.amount, 1) : selector.count;
    cards.picking = effect.operation == Operation::Search ? Picking::UpTo
                    : cards.count > 0                     ? Picking::Exactly
                                                          : Picking::All;
    if (takesCards)
        cards.where = effect.operation == Operation::Search ? Where::Deck : Where::Hand;
    return deed;
}

void append(std::vector<Ability>& abilities, std::string_view text, const Card& card, std::span<const CardSet> sets,
            std::span<const std::string> leftOut) {
    std::vector<Ability> spelt = abilities;
    for (Passage& passage : readAbilityText(text, card, sets)) {
        if (std::ranges::count(leftOut, text.substr(passage.begin, passage.end - passage.begin)) > 0)
            continue;
        for (Ability& ability : passage.abilities) {
            if (const auto same = std::ranges::find(spelt, ability); same != spelt.end())
                spelt.erase(same);
            else
                abilities.push_back(std::move(ability));
        }
    }
}

} // namespace

Ability abilityOf(const Effect& effect, const Card& card, bool onBreakthrough) {
    Ability ability{.trigger = onBreakthrough                        ? Trigger::Breakthrough
                               : effect.duration == Duration::InPlay ? Trigger::InPlay
                                                                     : effect.trigger,
                    .clauses = {{.deed = deedOf(effect)}}};
    const TriggerRow& row = rowOf(ability.trigger);
    if (onBreakthrough || row.about == About::Card || (card.kind == Kind::Doctrine && row.nameOnDoctrine))
        ability.about.pointer = Pointer::This;
    return ability;
}

std::vector<std::string> unplayedSentences(const Card& card, std::span<const CardSet> sets) {
    std::vector<std::string> sentences;
    const auto collect = [&](const std::string& text) {
        for (const Passage& passage : readAbilityText(text, card, sets))
            if (passage.objection)
                sentences.push_back(text.substr(passage.begin, passage.end - passage.begin));
    };
    collect(card.ability);
    for (const std::string& id : card.traits)
        if (const Label* trait = findDeclaredTrait(sets, id, card.set))
            collect(trait->ability);
    return sentences;
}

std::vector<Ability> abilitiesOf(const Card& card, std::span<const CardSet> sets,
                                 std::span<const std::string> leftOut) {
    std::vector<Ability> abilities;
    for (const Effect& effect : card.breakthrough)
        abilities.push_back(abilityOf(effect, card, true));
    for (const Effect& effect : card.effects)
        abilities.push_back(abilityOf(effect, card, false));
    append(abilities, card.ability, card, sets, leftOut);
    return abilities;
}

std::vector<Ability> abilitiesOf(const Label& trait, const Card& bearer, std::span<const CardSet> sets,
                                 std::span<const std::string> leftOut) {
    std::vector<Ability> abilities;
    append(abilities, trait.ability, bearer, sets, leftOut);
    return abilities;
}

const Label* findDeclaredTrait(std::span<const CardSet> sets, std::string_view id, std::string_view ownSet) {
    const Label* found = nullptr;
    for (const CardSet& set : sets)
        if (const auto trait = std::ranges::find(set.traits, id, &Label::id);
            trait != set.traits.end() && (found == nullptr || set.id == ownSet))
            found = &*trait;
    return found;
}

} // namespace orbat
