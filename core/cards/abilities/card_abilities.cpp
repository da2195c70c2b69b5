#include "core/cards/abilities/card_abilities.h"

#include "core/cards/abilities/playable/deeds.h"
#include "core/cards/operations.h"
#include "core/cards/triggers.h"

#include <algorithm>
#include <utility>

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
    const bool takesCards = rowOf(effect.operation).reach.countsCards;
    if (!shape.line && !shape.filter)
        deed.player = whose;
    if (effect.operation == Operation::Look)
        deed.cards = {.whose = whose, .where = Where::Hand};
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

std::vector<Ability> abilitiesInWords(std::string_view text, const Card& card, std::span<const CardSet> sets,
                                      std::span<const std::string> leftOut = {}) {
    std::vector<Ability> abilities;
    for (Passage& passage : readAbilityText(text, card, sets)) {
        if (std::ranges::count(leftOut, text.substr(passage.begin, passage.end - passage.begin)) == 0)
            std::ranges::move(passage.abilities, std::back_inserter(abilities));
    }
    return abilities;
}

/// Finds the ability that has an effect as one of its steps, and takes that step out, so that it counts only once.
std::optional<std::size_t> takeSpelling(std::vector<Ability>& unmatched, Ability effect) {
    const Clause step = effect.clauses.front();
    for (std::size_t i = 0; i < unmatched.size(); ++i) {
        Clauses& steps = unmatched[i].clauses;
        effect.clauses = steps;
        if (const auto same = std::ranges::find(steps, step); same != steps.end() && effect == unmatched[i]) {
            steps.erase(same);
            return i;
        }
    }
    return std::nullopt;
}

bool mayLimitCopies(std::string_view text) {
    const auto holds = [&](std::string_view word) {
        const auto alike = [](char typed, char small) { return (typed | ' ') == small; };
        return std::search(text.begin(), text.end(), word.begin(), word.end(), alike) != text.end();
    };
    return holds("deck") || holds("unique");
}

} // namespace

Ability abilityOf(const Effect& effect, const Card& card, bool onBreakthrough) {
    Ability ability{.trigger = onBreakthrough                        ? Trigger::Breakthrough
                               : effect.duration == Duration::InPlay ? Trigger::InPlay
                                                                     : effect.trigger,
                    .clauses = {{.deed = normalised(deedOf(effect), card)}}};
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
    const std::vector<Ability> written = abilitiesInWords(card.ability, card, sets, leftOut);
    std::vector<Ability> unmatched = written;
    std::vector<bool> placed(written.size());
    std::vector<Ability> abilities;
    const auto place = [&](std::size_t index) {
        if (!placed[index])
            abilities.push_back(written[index]);
        placed[index] = true;
    };
    for (const bool onBreakthrough : {true, false}) {
        for (const Effect& effect : onBreakthrough ? card.breakthrough : card.effects) {
            Ability ability = abilityOf(effect, card, onBreakthrough);
            if (const auto index = takeSpelling(unmatched, ability))
                place(*index);
            else
                abilities.push_back(std::move(ability));
        }
    }
    for (std::size_t index = 0; index < written.size(); ++index)
        place(index);
    return abilities;
}

std::vector<Ability> abilitiesOf(const Label& trait, const Card& bearer, std::span<const CardSet> sets,
                                 std::span<const std::string> leftOut) {
    return abilitiesInWords(trait.ability, bearer, sets, leftOut);
}

std::vector<Effect> effectsNotInWords(const Card& card, bool onBreakthrough, std::span<const CardSet> sets) {
    std::vector<Effect> effects = onBreakthrough ? card.breakthrough : card.effects;
    if (effects.empty() || card.ability.empty())
        return effects;
    std::vector<Ability> unmatched = abilitiesInWords(card.ability, card, sets);
    std::erase_if(effects, [&](const Effect& effect) {
        return takeSpelling(unmatched, abilityOf(effect, card, onBreakthrough)).has_value();
    });
    return effects;
}

std::optional<int> ownCopyLimit(const Card& card, std::span<const CardSet> sets) {
    std::optional<int> limit;
    const auto lower = [&](int copies) {
        limit = limit.value_or(0) == 0 || (copies != 0 && copies < *limit) ? copies : limit;
    };
    const auto read = [&](std::string_view text) {
        if (!mayLimitCopies(text))
            return;
        for (const Ability& ability : abilitiesInWords(text, card, sets)) {
            if (const Deed& deed = ability.clauses.front().deed; deed.operation == Operation::CopyLimit)
                lower(deed.amount);
        }
    };
    for (const Effect& effect : card.effects) {
        if (effect.operation == Operation::CopyLimit)
            lower(effect.amount);
    }
    read(card.ability);
    for (const std::string& id : card.traits) {
        if (const Label* trait = findDeclaredTrait(sets, id, card.set))
            read(trait->ability);
    }
    return limit;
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
