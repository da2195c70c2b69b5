#include "core/games/hoi/expert/profiles.h"

#include "core/games/hoi/bots/ability_worth.h"
#include "core/games/hoi/bots/staff.h"

namespace orbat::hoi {
namespace {

/// Keeps the sum over a whole field or hand within a lane.
int bounded(int points) {
    return std::clamp(points, -300, 300);
}

Headcount headcountOf(const CardFacts& unit, Role role) {
    Headcount count;
    const bool flak = role == Role::Defender && unit.has(Trait::AntiAir);
    if (unit.types == maskOf(UnitType::Support)) {
        count.set(Post::Support, 1);
        count.set(Post::Unescorted, 1);
        count.set(Post::Flak, int{flak});
    } else {
        for (const UnitClass wanted : allOf<UnitClass>())
            count.set(static_cast<Post>(wanted), int{fitsSlot(unit.types, unit.traits, wanted, role)});
        count.set(Post::AnyWithFlak, 1);
    }
    count.set(Post::Air, int{fitsSlot(unit.types, unit.traits, UnitClass::Air, role)});
    return count;
}

Requirement requirementOf(const Demand& demand, Role role) {
    Requirement requirement;
    const bool flak = role == Role::Defender && demand.slots.contains(UnitClass::Air);
    for (const UnitClass wanted : allOf<UnitClass>()) {
        const auto within = [wanted](UnitClass slot) { return (maskOf(slot) & ~maskOf(wanted)) == 0; };
        requirement.taken.set(wanted == UnitClass::Any && flak ? Post::AnyWithFlak : static_cast<Post>(wanted),
                              static_cast<int>(std::ranges::count_if(demand.slots, within)));
    }
    for (std::size_t post = 0; post < Headcount::count; ++post) {
        const int needed = requirement.taken.numbers[post];
        requirement.margin.set(static_cast<Post>(post), Requirement::level + (needed > 0 ? -needed : 64));
    }
    return requirement;
}

bool hasUsableAbility(const CardFacts& card) {
    return card.reactsTo(Trigger::Used);
}

/// The worth of the abilities that are still to happen once a card is in play.
int standingWorth(const Game& game, const Appraisal& appraisal, const CardFacts& card) {
    int worth = 0;
    for (const AbilityId id : card.abilities) {
        const AbilityFacts& ability = game.ability(id);
        const int each = appraisal.abilities[id];
        const bool ofAttack = card.kind == Kind::Doctrine && (ability.isPayoff() || ability.trigger == Trigger::Attack);
        if (ability.trigger != Trigger::Play && !ofAttack && (card.traits & ability.needs) == ability.needs)
            worth +=
                share(ability.trigger == Trigger::Used ? std::max(0, each) : each, frequencyOf(ability, card.kind));
    }
    return bounded(worth);
}

int knockoutsOfHq(const Game& game, const CardFacts& card) {
    int knockouts = 0;
    for (const AbilityId id : card.abilities) {
        const AbilityFacts& ability = game.ability(id);
        for (EffectId index = ability.firstEffect; ability.trigger == Trigger::Play && index < ability.endEffect;
             ++index) {
            const EffectFacts& effect = game.effect(index);
            const bool disables = effect.operation == Operation::Destroy || effect.operation == Operation::Move ||
                                  (effect.operation == Operation::GiveToken && effect.token != Token::Pin) ||
                                  (effect.operation == Operation::Forbid && effect.ban == Ban::Defending);
            if (disables && effect.side == Side::Enemy && effect.cards.filter.takesUnits)
                knockouts += effect.count > 0 ? effect.count : lineLength / 2;
        }
    }
    return std::min(knockouts, lineLength);
}

int dealtTo(std::span<const CardId> enemies, const Appraisal& appraisal, CardId unit) {
    int sum = 0;
    int count = 0;
    for (const CardId enemy : enemies) {
        if (appraisal.cards[enemy].types != 0) {
            sum += appraisal.exchangesWith(enemy, true)[appraisal.columnOf(unit, true)];
            ++count;
        }
    }
    const int early = appraisal.weights.earlyPick * (2 - static_cast<int>(appraisal.cards[unit].bestRange));
    constexpr int evenMatch = 40;
    return evenMatch + (count == 0 ? 0 : sum / count - early);
}

Merits meritsOf(const Game& game, const Appraisal& appraisal, Seat seat, CardId id) {
    const CardFacts& facts = game.facts(id);
    const CardAppraisal& card = appraisal.cards[id];
    const int abilities = standingWorth(game, appraisal, facts);
    const auto fires = [&](auto test) { return int{std::ranges::any_of(card.volley, test)}; };
    Merits merits;
    merits.set(Merit::Worth, bounded(card.worth));
    merits.set(Merit::Punch, bounded(card.punch));
    merits.set(Merit::Dealt, bounded(dealtTo(game.deckList(opponentOf(seat)), appraisal, id)));
    merits.set(Merit::EarlyPunch, card.bestRange == Range::Artillery ? bounded(card.punch) : 0);
    merits.set(Merit::Cost, outlay(facts.cost));
    merits.set(Merit::Armored, int{facts.armor >= 2} + int{facts.armor >= 3});
    merits.set(Merit::HeavilyArmored, int{facts.armor >= 4} + int{facts.armor >= 5});
    merits.set(Merit::Piercing, fires([](const AttackFacts& attack) { return attack.piercing >= 4; }));
    merits.set(Merit::Kills, fires([](const AttackFacts& attack) { return attack.token == Token::Kill; }));
    merits.set(Merit::Tech, game.classic() ? 0 : facts.tech);
    merits.set(Merit::FreeSupply, int{facts.has(Trait::FreeSupply)});
    merits.set(Merit::LongReach, int{facts.has(Trait::Artillery) || facts.has(Trait::RapidReserves)});
    merits.set(Merit::Fragile, int{facts.has(Trait::Frail) || facts.has(Trait::Untrained)});
    constexpr ClassMask narrow = (1U << indexOf(UnitClass::Any)) - 1U;
    merits.set(Merit::Wanted, int{(card.attacksAs & appraisal.decks[seat].wanted & narrow) != 0});
    merits.set(Merit::Abilities, abilities);
    merits.set(Merit::Usable, int{hasUsableAbility(facts)});
    return merits;
}

Promises promisesOf(const Game& game, const Appraisal& appraisal, Seat seat, CardId id, const CardProfile& profile) {
    const CardFacts& facts = game.facts(id);
    Promises promises;
    promises.set(Promise::Outlay, outlay(facts.cost));
    promises.set(Promise::InfrastructureCost, facts.cost.infrastructure);
    promises.set(Promise::NeedsTwoTech, int{!game.classic() && facts.tech >= 2});
    if (facts.kind == Kind::Unit) {
        promises.set(Promise::Units, 1);
    } else if (facts.kind == Kind::Economy) {
        promises.set(Promise::Economy, 1);
        promises.set(Promise::Income, outlay(facts.provides) + facts.provides.infrastructure);
    } else if (facts.kind == Kind::Doctrine) {
        promises.set(Promise::Doctrines, 1);
        promises.set(Promise::Prize, profile.prize);
        promises.set(Promise::Ease, bounded(appraisal.decks[seat].ease[id]));
    } else {
        promises.set(Promise::Hqs, 1);
        promises.set(Promise::HqWorth, bounded(appraisal.cards[id].worth));
        promises.set(Promise::HqCost, outlay(facts.cost));
        promises.set(Promise::BattleHqs, int{facts.playableIn(Phase::Battle)});
        promises.set(Promise::CombatHqs, int{facts.playableIn(Phase::Combat)});
        promises.set(Promise::DrawHqs, int{facts.playableIn(Phase::Draw)});
        promises.set(Promise::Knockouts, profile.knockouts);
    }
    return promises;
}

CardProfile profileOfCard(const Game& game, const Appraisal& appraisal, Seat seat, CardId id) {
    const CardFacts& facts = game.facts(id);
    const CardAppraisal& card = appraisal.cards[id];
    CardProfile profile;
    if (facts.kind == Kind::Unit) {
        profile.attacker = facts.has(Trait::Obstacle) ? Headcount() : headcountOf(facts, Role::Attacker);
        profile.defender = headcountOf(facts, Role::Defender);
        profile.merits = meritsOf(game, appraisal, seat, id);
    } else {
        profile.standing = standingWorth(game, appraisal, facts);
    }
    if (facts.canAttack()) {
        profile.attack = requirementOf(card.attack, Role::Attacker);
        profile.defence = requirementOf(card.defence, Role::Defender);
        profile.victoryPoints = card.victoryPoints;
        profile.prize = std::clamp(2 * card.victoryPoints + 2 * card.payoff / appraisal.weights.victoryPoint, 0, 20);
        profile.knockouts = std::min(card.knockouts, lineLength);
        profile.useCost = outlay(facts.useCost);
    } else if (facts.kind == Kind::Hq) {
        profile.knockouts = knockoutsOfHq(game, facts);
    }
    profile.promises = promisesOf(game, appraisal, seat, id, profile);
    return profile;
}

} // namespace

SeatProfile profileOf(const Game& game, const Appraisal& appraisal, Seat seat) {
    SeatProfile profile;
    for (std::size_t id = 0; id < game.cardCount(); ++id) {
        const auto card = static_cast<CardId>(id);
        profile.cards.push_back(profileOfCard(game, appraisal, seat, card));
        profile.hasStandingEconomy |= game.facts(card).kind == Kind::Economy && profile.cards.back().standing != 0;
    }
    const std::span<const CardId> deck = game.deckList(seat);
    for (std::size_t lane = 0; lane < Merits::count && !deck.empty(); ++lane) {
        int merits = 0;
        int promises = 0;
        for (const CardId card : deck) {
            merits += profile.cards[card].merits.numbers[lane];
            promises += profile.cards[card].promises.numbers[lane];
        }
        profile.meanMerits.set(static_cast<Merit>(lane), 16 * merits / static_cast<int>(deck.size()));
        profile.meanPromises.set(static_cast<Promise>(lane), 16 * promises / static_cast<int>(deck.size()));
    }
    return profile;
}

} // namespace orbat::hoi
