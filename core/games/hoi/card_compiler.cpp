#include "core/games/hoi/card_compiler.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/card_limits.h"
#include "core/games/hoi/ability_compiler.h"

#include <algorithm>
#include <limits>
#include <set>

namespace orbat::hoi {
namespace {

template <class Enum>
constexpr std::uint8_t flagOf(Enum value) {
    return static_cast<std::uint8_t>(1U << indexOf(value));
}

Stock stockOf(const Resources& resources) {
    return Stock::of(resources.factory, resources.infrastructure, resources.supply, resources.tech);
}

SlotFacts compileSlots(const Slots& slots) {
    SlotFacts facts;
    for (const UnitClass wanted : slots.front) {
        facts.wanted.push_back(wanted);
        facts.frontClasses |= flagOf(wanted);
    }
    facts.frontCount = static_cast<std::uint8_t>(slots.front.size());
    for (const UnitClass wanted : slots.extra)
        facts.wanted.push_back(wanted);
    return facts;
}

CardFacts compileCard(const Card& card, const TraitBits& traits) {
    CardFacts facts;
    facts.kind = card.kind;
    facts.types = card.kind == Kind::Unit ? card.typeMask() : 0;
    facts.armor = static_cast<std::int8_t>(card.armor);
    facts.tech = static_cast<std::uint8_t>(card.tech);
    for (const std::string& trait : card.traits)
        facts.traits |= traits[trait];
    facts.takesPlace =
        card.kind == Kind::Unit || facts.has(Trait::FieldFactory) || (card.kind == Kind::Hq && card.persistent);
    facts.cost = stockOf(card.cost);
    facts.useCost = stockOf(card.useCost);
    facts.provides = stockOf(card.provides);
    facts.attacker = compileSlots(card.attacker);
    facts.defender = compileSlots(card.defender);
    if (card.kind != Kind::Hq && card.kind != Kind::Draft)
        facts.phases = flagOf(Phase::Armament);
    for (const Phase phase : card.phases)
        facts.phases |= flagOf(phase);
    for (const Attack& attack : card.attacks) {
        facts.attacks.push_back({attack.range, attack.token, static_cast<std::uint8_t>(attack.piercing),
                                 static_cast<std::uint8_t>(attack.count), attack.targetMask(), attack.inverse});
        facts.ranges |= flagOf(attack.range);
    }
    return facts;
}

/// An ability of a card, and the declared trait that it comes from, if any.
struct Gift {
    Ability ability;
    std::string trait{};
};

/// Each card's own abilities, those of its traits, and for a unit those of the traits that it could be given.
std::vector<std::vector<Gift>> gatherAbilities(const CardSetup& setup, TraitBits& traits) {
    std::vector<std::vector<Gift>> all(setup.cards.size());
    const auto keep = [&](std::size_t card, std::vector<Ability> abilities, const std::string& trait) {
        for (Ability& ability : abilities) {
            traits.addThoseChangedBy(ability.clauses);
            all[card].push_back({std::move(ability), trait});
        }
    };
    const auto keepTrait = [&](std::size_t index, const std::string& id) {
        const Card& card = setup.cards[index];
        if (const Label* trait = findDeclaredTrait(setup.sets, id, card.set); trait && !trait->ability.empty())
            keep(index, abilitiesOf(*trait, card, setup.sets, setup.unplayed), id);
    };
    for (std::size_t card = 0; card < all.size(); ++card) {
        keep(card, abilitiesOf(setup.cards[card], setup.sets, setup.unplayed), {});
        for (const std::string& trait : setup.cards[card].traits)
            keepTrait(card, trait);
    }
    for (std::size_t next = 0; next < traits.changing().size(); ++next) { // The list may grow meanwhile.
        const std::string trait = traits.changing()[next];
        for (std::size_t card = 0; card < all.size(); ++card)
            if (setup.cards[card].kind == Kind::Unit && !setup.cards[card].hasTrait(trait))
                keepTrait(card, trait);
    }
    return all;
}

void give(CardFacts& card, AbilityId id, AbilityTables& tables) {
    const AbilityFacts& ability = tables.abilities[id];
    for (EffectId effect = ability.firstEffect; effect < ability.endEffect; ++effect) {
        const EffectFacts& facts = tables.effects[effect];
        if (facts.scope == Scope::Personal) {
            card.personal.push_back(effect);
            card.restless |= facts.changesPieces ? facts.restless : 0;
            card.influence |= facts.influence;
        } else if (facts.duration < Duration::InPlay) {
            card.lasts = std::max(card.lasts, std::min(facts.duration, Duration::Round));
        }
    }
    card.abilities.push_back(id);
    if (ability.begin != ability.end)
        card.triggers |= bitOf(ability.trigger);
    if (ability.about.pointer != Pointer::This && ability.trigger != Trigger::Play &&
        ability.trigger != Trigger::InPlay)
        card.watches |= bitOf(ability.trigger);
    if (card.takesPlace)
        tables.placedTriggers |= card.triggers;
    else if (card.kind == Kind::Economy)
        tables.economyTriggers |= card.triggers;
    else
        tables.doctrineWatches |= card.watches;
}

} // namespace

Result<CompiledCards> compileCards(const CardSetup& setup) {
    static_assert(cardLimits::attacks <= capacity::attacks && cardLimits::slots <= capacity::slots);
    TraitBits traits;
    const std::vector<std::vector<Gift>> gifts = gatherAbilities(setup, traits);
    if (traits.changing().size() > engineLimits::changingTraits)
        return fail(msg("Game", "The abilities in a game may give or take away at most %1 declared traits.")
                        .arg(engineLimits::changingTraits));

    CompiledCards compiled;
    AbilityTables& tables = compiled.tables;
    tables.traitIds = traits.ids();
    AbilityCompiler compiler(tables, setup.cards, traits);
    std::vector<std::pair<const Gift*, AbilityId>> ofTraits; // The cards of a trait share its abilities.
    compiled.facts.resize(std::size_t{noCard} + 1);
    for (std::size_t id = 0; id < setup.cards.size(); ++id) {
        CardFacts& facts = compiled.facts[id] = compileCard(setup.cards[id], traits);
        for (const Gift& gift : gifts[id]) {
            const auto known = std::ranges::find_if(ofTraits, [&](const auto& entry) {
                return entry.first->trait == gift.trait && entry.first->ability == gift.ability &&
                       !facts.hasAbility(entry.second);
            });
            const bool isNew = known == ofTraits.end();
            const AbilityId ability = isNew ? compiler.add(gift.ability, traits[gift.trait]) : known->second;
            if (isNew && !gift.trait.empty())
                ofTraits.emplace_back(&gift, ability);
            give(facts, ability, tables);
        }
        if (std::max(tables.instructions.size(), tables.effects.size()) > std::numeric_limits<std::int16_t>::max() ||
            facts.abilities.size() > std::numeric_limits<std::uint8_t>::max())
            return fail(msg("Game", "The cards of this game have more abilities than the engine can hold."));
    }
    if (tables.memories.size() > engineLimits::memories)
        return fail(msg("Game", "The abilities in a game may ask about at most %1 different things that have happened.")
                        .arg(engineLimits::memories));
    return compiled;
}

Demands demandsOf(const CompiledCards& compiled, std::span<const CardId> cards) {
    std::set<AbilityId> abilities;
    for (const CardId card : cards)
        abilities.insert(compiled.facts[card].abilities.begin(), compiled.facts[card].abilities.end());
    Demands demands;
    for (const AbilityId id : abilities) {
        const AbilityFacts& ability = compiled.tables.abilities[id];
        demands.limitedAbilities += std::size_t{ability.often != Often::AtWill};
        for (EffectId index = ability.firstEffect; index < ability.endEffect; ++index) {
            const EffectFacts& effect = compiled.tables.effects[index];
            const bool spansRounds =
                effect.duration == Duration::UntilNextRound || effect.duration == Duration::NextRound;
            demands.lastingEffects += std::size_t{effect.scope == Scope::Modifier};
            if (effect.lasting && effect.scope == Scope::Field)
                demands.unitEffects += spansRounds ? 2 : 1;
        }
    }
    return demands;
}

} // namespace orbat::hoi
