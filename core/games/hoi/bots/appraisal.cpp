#include "core/games/hoi/bots/appraisal.h"

#include "core/cards/traits.h"
#include "core/games/hoi/bots/ability_worth.h"
#include "core/games/hoi/rules/muster.h"
#include "core/games/hoi/rules/tokens.h"

#include <numeric>

namespace orbat::hoi {
namespace {

using Losses = decltype(CardAppraisal::loss);

/// The enemy that a unit is rated against, in sixteenths of each sort.
struct TypicalEnemy {
    UnitType type;
    std::int8_t armor;
    int share;
};
constexpr std::array<TypicalEnemy, 7> typicalEnemies{{{UnitType::Infantry, 1, 5},
                                                      {UnitType::Infantry, 2, 2},
                                                      {UnitType::Support, 1, 2},
                                                      {UnitType::Tank, 2, 2},
                                                      {UnitType::Tank, 3, 2},
                                                      {UnitType::Tank, 4, 1},
                                                      {UnitType::Fighter, 1, 2}}};

int harmAt(const CardFacts& firer, Range range, const Piece& target, const Losses& losses, bool classic) {
    int harm = 0;
    for (const AttackFacts& attack : firer.attacks)
        if (attack.range == range && isHarmful(attack.token) && (attack.targets & target.types) != 0)
            harm += attack.count * losses[indexOf(landsAs(attack.token, attack.piercing, target, classic))] *
                    (attack.inverse ? 5 : 4) / 4;
    return firer.has(Trait::Unreliable) ? harm / 2 : harm;
}

ClassMask classesFilled(const CardFacts& unit, Role role) {
    ClassMask classes = 0;
    if (role == Role::Defender || !unit.has(Trait::Obstacle))
        for (const UnitClass wanted : allOf<UnitClass>())
            classes |=
                static_cast<ClassMask>(unsigned{fitsSlot(unit.types, unit.traits, wanted, role)} << indexOf(wanted));
    return classes;
}

void appraiseUnit(CardAppraisal& unit, const CardFacts& facts, const Weights& weights, bool classic) {
    for (const Range range : allOf<Range>()) {
        int harm = 0;
        for (const TypicalEnemy& enemy : typicalEnemies)
            harm += enemy.share *
                    harmAt(facts, range, {.types = maskOf(enemy.type), .armor = enemy.armor}, typicalLosses, classic);
        harm = harm == 0 ? 0 : harm / 16 + weights.earlyFire * (2 - static_cast<int>(range));
        if (facts.actsAt(range))
            unit.lastRange = range;
        if (harm > unit.punch) {
            unit.punch = harm;
            unit.bestRange = range;
        }
    }
    for (const AttackFacts& attack : facts.attacks) {
        unit.covers = unit.covers || (attack.range == unit.bestRange && attack.token == Token::Cover);
        for (int token = 0;
             token < attack.count && attack.range == unit.bestRange && isHarmful(attack.token) && !unit.volley.full();
             ++token)
            unit.volley.push_back(attack);
    }
    unit.types = facts.types;
    unit.silencing = share(unit.punch, weights.deniedFireShare);
    const int protection = classic ? 2 * int{facts.armor >= 4} : std::clamp(facts.armor - 1, 0, 5);
    unit.worth = weights.body + share(unit.punch, weights.punchShare) + weights.armorPoint * protection;
    for (const TraitRow& trait : traitRows)
        unit.worth += facts.has(trait.key) ? trait.worth : 0;
    const int pinned = facts.has(Trait::FreeSupply) ? weights.pinLoss / 3 : weights.pinLoss;
    const int suppressed = pinned + weights.disabledLoss;
    const int damaged =
        std::max(suppressed + 1, weights.disabledLoss + share(facts.cost.factory * factoryPoints, weights.repairShare));
    const int killed = damaged + std::max(1, share(unit.worth, weights.killShare));
    unit.loss = {0, static_cast<std::int16_t>(pinned), static_cast<std::int16_t>(suppressed),
                 static_cast<std::int16_t>(damaged), static_cast<std::int16_t>(killed)};
    unit.attacksAs = classesFilled(facts, Role::Attacker);
    unit.defendsAs = classesFilled(facts, Role::Defender);
}

Demand demandOf(const SlotFacts& slots) {
    Demand demand;
    for (const UnitClass wanted : {UnitClass::Tank, UnitClass::Bomber, UnitClass::Fighter, UnitClass::Infantry,
                                   UnitClass::Support, UnitClass::Air, UnitClass::Ground, UnitClass::Any})
        for (std::size_t slot = 0; slot < slots.frontCount; ++slot)
            if (slots.wanted[slot] == wanted)
                demand.slots.push_back(wanted);
    return demand;
}

/// The VP that some instructions give their owner for certain, if the owner wants.
int certainPoints(const AbilityTables& tables, const AbilityFacts& ability) {
    const auto ofEffect = [&](EffectId id) {
        const EffectFacts& effect = tables.effects[id];
        return effect.operation == Operation::Vp && effect.side == Side::Own ? std::max(0, effect.amount) : 0;
    };
    return worthOf(tables, ability.begin, ability.end, ofEffect, [](RequirementId) { return 0; });
}

void appraiseAbilities(CardAppraisal& card, const CardFacts& facts, const Game& game, const Appraisal& appraisal) {
    const int body = card.worth;
    for (const AbilityId id : facts.abilities) {
        const AbilityFacts& ability = game.ability(id);
        const int worth = appraisal.abilities[id];
        if ((facts.traits & ability.needs) != ability.needs)
            continue;
        for (EffectId index = ability.firstEffect; ability.trigger == Trigger::Attack && index < ability.endEffect;
             ++index) {
            const EffectFacts& effect = game.effect(index);
            const bool disables = effect.operation == Operation::Destroy ||
                                  (effect.operation == Operation::GiveToken && effect.token != Token::Pin);
            card.knockouts +=
                disables && effect.side == Side::Enemy ? (effect.count > 0 ? effect.count : lineLength) : 0;
        }
        card.barrage += ability.trigger == Trigger::Attack ? worth : 0;
        if (ability.isPayoff()) {
            const int points = certainPoints(game.tables(), ability);
            card.victoryPoints += points;
            card.payoff += worth - points * appraisal.weights.victoryPoint;
        } else {
            card.worth +=
                share(ability.trigger == Trigger::Used ? std::max(0, worth) : worth, frequencyOf(ability, facts.kind));
        }
    }
    // A drawback is mostly paid for once the unit has done its work.
    if (facts.kind == Kind::Unit &&
        std::ranges::any_of(facts.abilities, [&](AbilityId id) { return game.ability(id).trigger != Trigger::Play; }))
        card.worth = std::max(card.worth, body / 2);
}

/// Its payoff, over the cards that must be seen before its slots can be filled.
int easeOf(const Game& game, const Appraisal& appraisal, Seat seat, CardId doctrine) {
    const CardAppraisal& card = appraisal.cards[doctrine];
    if (card.attack.empty())
        return 0;
    int wait = 0;
    for (const UnitClass wanted : card.attack.slots) {
        const auto within = [wanted](UnitClass other) { return (maskOf(other) & ~maskOf(wanted)) == 0; };
        int units = 0;
        int cost = 0;
        for (const CardId each : game.deckList(seat)) {
            const bool fits =
                includes(appraisal.cards[each].attacksAs, wanted) && (game.facts(each).types & maskOf(wanted)) != 0;
            units += int{fits};
            cost += fits ? game.facts(each).cost.factory : 0;
        }
        if (units == 0)
            return 1;
        const auto slots = static_cast<int>(std::count_if(card.attack.slots.begin(), card.attack.slots.end(), within));
        wait = std::max(wait, slots * (static_cast<int>(game.deckList(seat).size()) + cost / 2) * 16 / units);
    }
    const int payoff = card.victoryPoints * appraisal.weights.victoryPoint + card.payoff / 2 +
                       share(card.barrage, appraisal.weights.barrageShare) -
                       game.facts(doctrine).useCost.supply * factoryPoints;
    return 2 + std::max(0, payoff) * 256 / std::max(1, wait + 16 * appraisal.weights.doctrineEase);
}

DeckAppraisal appraiseDeck(const Game& game, const Appraisal& appraisal, Seat seat) {
    DeckAppraisal deck;
    const std::span<const CardId> list = game.deckList(seat);
    const auto in256 = [&](auto test) {
        return static_cast<int>(std::count_if(list.begin(), list.end(), test) * 256 /
                                std::max<std::ptrdiff_t>(1, std::ssize(list)));
    };
    for (const CardId card : list)
        for (const UnitClass wanted : appraisal.cards[card].attack.slots)
            deck.wanted |= static_cast<ClassMask>(1U << indexOf(wanted));
    deck.hasDrawHq = in256([&](CardId card) { return game.facts(card).playableIn(Phase::Draw); }) > 0;
    for (std::size_t level = 0; level < deck.needsTech.size(); ++level)
        deck.needsTech[level] = in256([&](CardId card) { return game.facts(card).tech > level; });
    for (std::size_t card = 0; card < game.cardCount(); ++card)
        deck.ease.push_back(easeOf(game, appraisal, seat, static_cast<CardId>(card)));
    for (std::size_t effect = 0; effect < appraisal.effects.size(); ++effect)
        deck.reach.push_back(in256([&](CardId card) {
            return game.facts(card).passes(game.effect(static_cast<EffectId>(effect)).cards.filter, card);
        }));
    return deck;
}

/// What it takes an enemy's face-down unit for.
CardFacts typicalAmbusher() {
    CardFacts guess;
    guess.kind = Kind::Unit;
    guess.types = maskOf(UnitType::Infantry);
    guess.cost.factory = 2;
    guess.attacks.push_back({Range::Battle, Token::Damage, 2, 1, maskOf(UnitClass::Any), true});
    guess.ranges = 1U << indexOf(Range::Battle);
    return guess;
}

} // namespace

Appraisal::Appraisal(const Game& game, const Weights& chosen)
    : classic(game.classic()), weights(chosen), cards(std::size_t{noCard} + 1), m_stride(game.cardCount() + 1) {
    appraiseUnit(cards[noCard], typicalAmbusher(), weights, classic);
    for (const EffectFacts& effect : game.tables().effects)
        effects.push_back(benefitOf(effect, weights) * (effect.side == Side::Own ? 1 : -1));
    for (const AbilityFacts& ability : game.tables().abilities)
        abilities.push_back(
            ability.trigger == Trigger::InPlay
                ? std::accumulate(effects.begin() + ability.firstEffect, effects.begin() + ability.endEffect, 0)
                : worthOf(
                      game.tables(), ability.begin, ability.end, [this](EffectId id) { return effects[id]; },
                      [](RequirementId) { return 8; }));
    for (std::size_t id = 0; id < game.cardCount(); ++id) {
        const CardFacts& facts = game.facts(static_cast<CardId>(id));
        if (facts.kind == Kind::Unit)
            appraiseUnit(cards[id], facts, weights, classic);
        appraiseAbilities(cards[id], facts, game, *this);
        cards[id].attack = demandOf(facts.attacker);
        cards[id].defence = demandOf(facts.defender);
    }
    tabulateExchanges(game);
    for (const Seat seat : {Seat{0}, Seat{1}})
        decks[seat] = appraiseDeck(game, *this, seat);
}

void Appraisal::tabulateExchanges(const Game& game) {
    const CardFacts ambusher = typicalAmbusher();
    const auto factsOf = [&](CardId card) -> const CardFacts& { return card == noCard ? ambusher : game.facts(card); };
    const auto harm = [&](CardId firer, CardId target) {
        const CardFacts& facts = factsOf(target);
        const Piece piece{.types = facts.types, .armor = facts.armor, .traits = facts.traits};
        int best = 0;
        for (const AttackFacts& attack : factsOf(firer).attacks)
            best = std::max(best, harmAt(factsOf(firer), attack.range, piece, cards[target].loss, classic));
        return std::min(best, 9999);
    };
    std::vector<CardId> units{noCard};
    for (std::size_t id = 0; id < game.cardCount(); ++id)
        if (cards[id].types != 0)
            units.push_back(static_cast<CardId>(id));
    m_exchanges.resize(4 * m_stride * m_stride);
    for (const CardId unit : units) {
        for (const CardId opponent : units) {
            const int dealt = harm(unit, opponent) + weights.earlyPick * (2 - static_cast<int>(cards[unit].bestRange));
            const int taken = share(harm(opponent, unit), weights.takenShare);
            for (const bool ready : {false, true})
                for (const bool opponentReady : {false, true})
                    m_exchanges[columnOf(opponent, opponentReady) * 2 * m_stride + columnOf(unit, ready)] =
                        static_cast<std::int16_t>((ready ? dealt : -weights.pinnedPick) - (opponentReady ? taken : 0));
        }
    }
}

} // namespace orbat::hoi
