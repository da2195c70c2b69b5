#pragma once

#include "core/cards/card.h"
#include "core/games/hoi/state.h"

#include <array>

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

/// A card in the form that play needs: no strings, nothing on the heap.
struct CardFacts {
    Kind kind = Kind::Draft;
    TypeMask types = 0;
    std::int8_t armor = 1;
    std::uint8_t tech = 0;
    std::uint8_t phases = 0;   // One bit for each `Phase` in which it may be played.
    std::uint8_t ranges = 0;   // One bit for each `Range` in which it has an attack.
    std::uint8_t triggers = 0; // One bit for each `Trigger` among its `effects:`.
    bool takesPlace = false;
    Duration lasts = Duration::Instant; // How long an active HQ stays.
    TraitMask traits = 0;
    Stock cost;
    Stock useCost;
    Stock provides;
    EffectId firstEffect = 0; // Its `effects:`, then its `breakthrough:`, up to `endEffect`.
    EffectId firstBreakthrough = 0;
    EffectId endEffect = 0;
    FixedVector<AttackFacts, capacity::attacks> attacks;
    SlotFacts attacker;
    SlotFacts defender;

    [[nodiscard]] bool has(Trait trait) const { return (traits & bitOf(trait)) != 0; }
    [[nodiscard]] bool playableIn(Phase phase) const { return ((phases >> indexOf(phase)) & 1U) != 0; }
    [[nodiscard]] bool actsAt(Range range) const { return ((ranges >> indexOf(range)) & 1U) != 0; }
    [[nodiscard]] bool reactsTo(Trigger trigger) const { return ((triggers >> indexOf(trigger)) & 1U) != 0; }
    [[nodiscard]] bool choosesRow() const { return takesPlace && kind != Kind::Hq; }
    [[nodiscard]] bool isActiveHq() const { return kind == Kind::Hq && !takesPlace; }
    [[nodiscard]] bool canAttack() const { return attacker.frontCount > 0; }
};

/// An `Effect` in the form that play needs.
struct EffectFacts {
    CardId source = noCard;
    Trigger trigger = Trigger::Play;
    Operation operation = Operation::Vp;
    Duration duration = Duration::Instant;
    Resource resource = Resource::Factory;
    Token token = Token::Pin;
    UnitClass slot = UnitClass::Any;
    Side side = Side::Own;
    Line line = Line::Any;
    UnitClass type = UnitClass::Any;
    std::optional<Kind> kind;
    int amount = 0;
    int piercing = 0;
    int count = 0;
    TraitMask granted = 0;
    TraitMask required = 0;
    bool lasting = false; // These two come from the operation's row.
    bool onUnits = false;

    /// The token that a `GiveToken` effect gives.
    [[nodiscard]] Shot shot(Seat owner) const {
        return {token, static_cast<std::uint8_t>(piercing), maskOf(type), 1, false, owner, source, noPlace};
    }
    [[nodiscard]] Seat reaches(Seat owner) const { return side == Side::Own ? owner : opponentOf(owner); }
    [[nodiscard]] bool selects(const CardFacts& card) const {
        return (!kind || *kind == card.kind) && (type == UnitClass::Any || (card.types & maskOf(type)) != 0) &&
               (card.traits & required) == required;
    }
};

} // namespace orbat::hoi
