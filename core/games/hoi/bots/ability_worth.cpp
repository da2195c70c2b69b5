#include "core/games/hoi/bots/ability_worth.h"

#include "core/cards/traits.h"
#include "core/games/hoi/rules/tokens.h"

namespace orbat::hoi {
namespace {

int benefitOfTrait(TraitMask trait) {
    const bool drawback = std::ranges::any_of(traitRows, [trait](const TraitRow& row) {
        return row.granted == Granted::AsDrawback && (trait & bitOf(row.key)) != 0;
    });
    return drawback ? -16 : 10;
}

int benefitOfBan(Ban ban) {
    switch (ban) {
    case Ban::Attacking:
    case Ban::Defending:
    case Ban::Acting:
    case Ban::Playing:
    case Ban::Drawing:
        return -30;
    case Ban::Moving:
    case Ban::BeingRepaired:
    case Ban::BeingResupplied:
        return -10;
    case Ban::BeingRevealed:
    case Ban::BeingChosen:
        return 4;
    case Ban::BeingPinned:
    case Ban::BeingSuppressed:
        return 10;
    case Ban::BeingDamaged:
    case Ban::BeingKilled:
        break;
    }
    return 24;
}

/// Of sending one card somewhere.
int benefitOfSending(const EffectFacts& effect, const Weights& weights) {
    const bool inPlay = effect.cards.where == Where::Play;
    // "When this is destroyed, return it to your hand" saves a card that was lost.
    const bool fallen = effect.cards.where == Where::Discards || effect.cards.pointer == Pointer::This;
    switch (effect.operation) {
    case Operation::Discard:
        return inPlay ? -typicalLosses.back() : effect.cards.where == Where::Hand ? -weights.card / 2 : -1;
    case Operation::Search:
        return weights.card * 5 / 4;
    case Operation::Return:
        return inPlay && !fallen ? -2 * factoryPoints : weights.card;
    case Operation::Deploy:
        return 2 * factoryPoints + (effect.cards.where == Where::Hand ? 0 : weights.card);
    default:
        return inPlay && !fallen                   ? -2 * factoryPoints - weights.card
               : effect.cards.where == Where::Hand ? -weights.card / 2
                                                   : 3;
    }
}

} // namespace

int benefitForOne(const EffectFacts& effect) {
    const int amount = std::clamp(effect.amount, -9, 9);
    switch (effect.operation) {
    case Operation::Cost:
        return -(effect.amount == wholePrice ? -2 : amount) * factoryPoints /
               (effect.price == PriceOf::Playing ? 1 : 2);
    case Operation::Armor:
        return amount * (effect.against ? 8 : 16);
    case Operation::Piercing:
        return amount * (effect.against ? 5 : 10);
    case Operation::GrantTrait:
        return benefitOfTrait(effect.trait);
    case Operation::LoseTrait:
        return -benefitOfTrait(effect.trait);
    case Operation::Forbid:
        return benefitOfBan(effect.ban);
    case Operation::AddSlot:
        return 14;
    case Operation::HandReserves:
        return 12;
    default:
        return 2;
    }
}

int benefitOf(const EffectFacts& effect, const Weights& weights) {
    const int times = effect.per && effect.every == 1 ? 2 : 1;
    const int amount = effect.amount * times;
    const int cards = effect.cards.pointer != Pointer::Matching ? 1 : effect.count > 0 ? effect.count * times : 3;
    const int resource = effect.resource == Resource::Supply ? weights.supply : weights.factory;
    switch (effect.operation) {
    case Operation::Vp:
        return amount * weights.victoryPoint;
    case Operation::Win:
        return 20 * weights.victoryPoint;
    case Operation::Draw:
        return amount * weights.card;
    case Operation::Discard:
    case Operation::Search:
    case Operation::Return:
    case Operation::ShuffleIn:
    case Operation::PutOnTop:
    case Operation::PutOnBottom:
    case Operation::Deploy:
        return cards * benefitOfSending(effect, weights);
    case Operation::Add:
        return amount * resource;
    case Operation::Remove:
        return -amount * resource;
    case Operation::Exhaust:
        return -amount * factoryPoints;
    case Operation::Pay:
        return -amount * factoryPoints / 2;
    case Operation::Refresh:
        return amount * factoryPoints / 2;
    case Operation::Lend:
        return amount * factoryPoints * 3 / 4;
    case Operation::GiveToken:
        return -cards * typicalLosses[indexOf(faceValue(effect.token))] * 3 / 4;
    case Operation::Destroy:
        return -cards * typicalLosses.back();
    case Operation::Repair:
    case Operation::Restore:
        return cards * factoryPoints * 3 / 2;
    case Operation::Resupply:
    case Operation::AttackAgain:
        return cards * weights.pinLoss;
    case Operation::Hide:
        return cards * 6;
    case Operation::Withdraw:
        return -cards * 10;
    case Operation::Reveal:
    case Operation::Move:
        return -2;
    case Operation::Look:
        return effect.side == effect.actor ? 2 : -2;
    case Operation::TakeInitiative:
        return 4;
    case Operation::Select:
    case Operation::Shuffle:
    case Operation::CopyLimit:
        return 0;
    case Operation::Cost:
    case Operation::Armor:
    case Operation::Piercing:
    case Operation::GrantTrait:
    case Operation::LoseTrait:
    case Operation::Forbid:
    case Operation::AddSlot:
    case Operation::HandReserves:
    case Operation::HandSwap:
        break;
    }
    if (effect.scope == Scope::Personal && !effect.changesPieces && !effect.against)
        return 0; // Its own price counts when it is paid.
    const int rounds = effect.duration >= Duration::InPlay ? share(4, weights.lastingShare) : 1;
    const int whole = benefitForOne(effect) * times * rounds / (effect.guards.empty() ? 1 : 2);
    return effect.scope == Scope::Modifier ? whole
                                           : whole * (effect.scope == Scope::Field ? cards : 1) / (rounds > 1 ? 6 : 2);
}

int frequencyOf(const AbilityFacts& ability, Kind kind) {
    const bool aboutItself = ability.about.pointer == Pointer::This;
    int often = 48;
    switch (ability.trigger) {
    case Trigger::Play:
    case Trigger::InPlay:
        return 16;
    case Trigger::RoundStart:
    case Trigger::RoundEnd:
    case Trigger::PhaseStart:
    case Trigger::PhaseEnd:
    case Trigger::Attack:
    case Trigger::Defend:
    case Trigger::Breakthrough:
    case Trigger::Draws:
    case Trigger::Played:
        break;
    case Trigger::IsDestroyed:
    case Trigger::IsRevealed:
    case Trigger::Destroys:
    case Trigger::Discarded:
        often = aboutItself ? 8 : 24;
        break;
    default:
        often = aboutItself ? 20 : 32;
    }
    if (kind == Kind::Doctrine || ability.often == Often::OncePerGame)
        return std::min(often, 16);
    return often;
}

} // namespace orbat::hoi
