#pragma once

#include "core/cards/card.h"
#include "core/games/hoi/ability_facts.h"

#include <algorithm>
#include <vector>

namespace orbat::hoi {

struct AttackFacts {
    Range range;
    Token token;
    std::uint8_t piercing;
    std::uint8_t count;
    TypeMask targets;
    bool inverse;
};

struct SlotFacts {
    FixedVector<UnitClass, capacity::slots> wanted; // Front slots first.
    std::uint8_t frontCount = 0;
    std::uint8_t frontClasses = 0; // One bit for each `UnitClass` among the front slots (7.6).
};

/// A card in the form that play needs. What is asked most comes first, within one cache line.
struct alignas(64) CardFacts {
    Kind kind = Kind::Draft;
    TypeMask types = 0;
    std::int8_t armor = 1;
    std::uint8_t tech = 0;
    std::uint8_t phases = 0; // One bit for each `Phase` in which it may be played.
    std::uint8_t ranges = 0; // One bit for each `Range` in which it has an attack.
    bool takesPlace = false;
    std::uint8_t restless = 0;          // The aspects with which its personal effects change it,
    std::uint8_t influence = 0;         // and what they do.
    Duration lasts = Duration::Instant; // How long an active HQ stays.
    TraitMask traits = 0;
    Stock cost;
    Stock useCost;
    Stock provides;
    TriggerMask triggers = 0;
    TriggerMask watches = 0; // Those that are not only about itself.
    FixedVector<AttackFacts, capacity::attacks> attacks;
    SlotFacts attacker;
    SlotFacts defender;
    std::vector<AbilityId> abilities;
    std::vector<EffectId> personal; // See `Scope`.

    [[nodiscard]] bool has(Trait trait) const { return (traits & bitOf(trait)) != 0; }
    [[nodiscard]] bool playableIn(Phase phase) const { return ((phases >> indexOf(phase)) & 1U) != 0; }
    [[nodiscard]] bool actsAt(Range range) const { return ((ranges >> indexOf(range)) & 1U) != 0; }
    [[nodiscard]] bool reactsTo(Trigger trigger) const { return (triggers & bitOf(trigger)) != 0; }
    [[nodiscard]] bool hasAbility(AbilityId ability) const { return std::ranges::count(abilities, ability) > 0; }
    /// With its printed values. `id` is its own.
    [[nodiscard]] bool passes(const FilterFacts& filter, CardId id) const { return filter.passes(id, traits, armor); }
    [[nodiscard]] bool choosesRow() const { return takesPlace && kind != Kind::Hq; }
    [[nodiscard]] bool isActiveHq() const { return kind == Kind::Hq && !takesPlace; }
    [[nodiscard]] bool canAttack() const { return attacker.frontCount > 0; }
};

} // namespace orbat::hoi
