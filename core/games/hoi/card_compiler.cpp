#include "core/games/hoi/card_compiler.h"

#include "core/cards/card_limits.h"

#include <algorithm>

namespace orbat::hoi {
namespace {

template <class Enum>
constexpr std::uint8_t flagOf(Enum value) {
    return static_cast<std::uint8_t>(1U << indexOf(value));
}

/// The traits that matter in one game, in the order of their bits.
class TraitBits {
public:
    explicit TraitBits(const std::vector<Card>& cards)
        : m_ids(Spellings<Trait>::words.begin(), Spellings<Trait>::words.end()) {
        for (const Card& card : cards)
            for (const std::vector<Effect>* effects : {&card.effects, &card.breakthrough})
                for (const Effect& effect : *effects)
                    if (const std::string& trait = effect.selector.trait;
                        !trait.empty() && std::find(m_ids.begin(), m_ids.end(), trait) == m_ids.end())
                        m_ids.emplace_back(trait);
    }

    [[nodiscard]] bool fit() const { return m_ids.size() <= traitCount + engineLimits::namedTraits; }
    [[nodiscard]] TraitMask operator[](std::string_view trait) const {
        const auto found = std::find(m_ids.begin(), m_ids.end(), trait);
        return found == m_ids.end() ? 0 : TraitMask{1} << (found - m_ids.begin());
    }

private:
    std::vector<std::string_view> m_ids;
};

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

EffectFacts compileEffect(const Effect& effect, CardId source, const TraitBits& traits) {
    const Selector& selector = effect.selector;
    return {source,
            effect.trigger,
            effect.operation,
            effect.duration,
            effect.resource,
            effect.token,
            effect.slot,
            effect.operation == Operation::Reveal ? Side::Enemy : selector.side,
            selector.line,
            selector.type,
            selector.kind,
            effect.amount,
            effect.piercing,
            selector.count,
            traits[effect.trait],
            traits[selector.trait],
            shapeOf(effect.operation).lasting,
            shapeOf(effect.operation).onUnits()};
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
    for (const Effect& effect : card.effects) {
        facts.triggers |= flagOf(effect.trigger);
        facts.lasts = std::max(facts.lasts, effect.duration);
    }
    return facts;
}

} // namespace

Result<CompiledCards> compileCards(const std::vector<Card>& cards) {
    static_assert(cardLimits::attacks <= capacity::attacks && cardLimits::slots <= capacity::slots);
    const TraitBits traits(cards);
    if (!traits.fit())
        return fail(
            msg("Game", "The effects in a game may name at most %1 declared traits.").arg(engineLimits::namedTraits));
    CompiledCards compiled;
    compiled.facts.resize(std::size_t{noCard} + 1);
    for (std::size_t id = 0; id < cards.size(); ++id) {
        const auto append = [&](const std::vector<Effect>& effects) {
            for (const Effect& effect : effects)
                compiled.effects.push_back(compileEffect(effect, static_cast<CardId>(id), traits));
            return static_cast<EffectId>(compiled.effects.size());
        };
        CardFacts& facts = compiled.facts[id] = compileCard(cards[id], traits);
        facts.firstEffect = append({});
        facts.firstBreakthrough = append(cards[id].effects);
        facts.endEffect = append(cards[id].breakthrough);
    }
    return compiled;
}

} // namespace orbat::hoi
