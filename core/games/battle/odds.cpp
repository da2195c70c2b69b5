#include "core/games/battle/odds.h"

#include <bit>
#include <map>

namespace orbat::battle {
namespace {

/// The cards yet to be pulled, as one player can count them.
struct Stock {
    CardMask possible;
    int deckSize;
    CardMask discards;
};

Stock stockOf(const View& view) {
    Stock stock{view.possiblePulls(), view.deckSize(), 0};
    for (const CardId card : view.position().discards)
        stock.discards |= bitAt(card);
    return stock;
}

/// Cards that do the same in every part of one attack. Each group is followed once, which keeps four pulls cheap.
using Groups = std::map<int, CardMask>;

template <class Key>
Groups groupCards(Key key) {
    Groups groups;
    for (CardId card = 0; card < cardCount; ++card)
        groups[key(card)] |= bitAt(card);
    return groups;
}

/// Calls `visit(card, chance, stockAfter)` for each way in which the next pull can go.
template <class Visit>
void eachPull(const Groups& groups, Stock stock, Visit visit) {
    if (stock.deckSize == 0)
        stock = {stock.discards, std::popcount(stock.discards), 0};
    if (stock.deckSize == 0)
        return visit(noCard, 1.0, stock);
    for (const auto& group : groups) {
        if (const CardMask cards = stock.possible & group.second) {
            const CardId card = *BitsOf(cards);
            visit(card, static_cast<double>(std::popcount(cards)) / std::popcount(stock.possible),
                  Stock{stock.possible & ~bitAt(card), stock.deckSize - 1, stock.discards | bitAt(card)});
        }
    }
}

void tally(Toll& toll, const Unit& before, const Unit& after, Blow blow, double chance) {
    toll.losses[static_cast<std::size_t>(before.strength - after.strength)] += chance;
    toll.moraleHit += blow.moraleHit ? chance : 0;
    toll.rally += blow.rally && after.unbroken() ? chance : 0;
    toll.out += after.status == Status::Gone || (before.unbroken() && !after.unbroken()) ? chance : 0;
}

struct Shot {
    int strength;
    Unit target;
    Groups groups =
        groupCards([this](CardId card) { return 2 * fireLoss(card, strength) + (shakes(card, target.suit) ? 1 : 0); });

    void follow(Toll& toll, Stock stock, int pulls, double soFar) const {
        eachPull(groups, stock, [&](CardId card, double chance, Stock rest) {
            const int loss = fireLoss(card, strength);
            if (loss == 0 && pulls > 1)
                return follow(toll, rest, pulls - 1, soFar * chance);
            Unit hit = target;
            hit.lose(loss);
            if (loss == 0 || hit.status == Status::Gone)
                return tally(toll, target, hit, {}, soFar * chance);
            eachPull(groups, rest, [&](CardId check, double checkChance, Stock) {
                const Blow blow{.moraleHit = shakes(check, target.suit)};
                Unit checked = hit;
                checked.suffer(blow);
                tally(toll, target, checked, blow, soFar * chance * checkChance);
            });
        });
    }
};

struct Melee {
    const Game& game;
    Unit attacker;
    int impetus;
    Unit defender;
    Groups groups = groupCards([this](CardId card) { return 8 * code(onAttacker(card)) + code(onDefender(card)); });

    static int code(Blow blow) { return (blow.moraleHit ? 1 : 0) + (blow.loss ? 2 : 0) + (blow.rally ? 4 : 0); }
    [[nodiscard]] Blow onAttacker(CardId card) const {
        return game.blowOn(attacker, card, attacker.strength + impetus, defender.strength);
    }
    [[nodiscard]] Blow onDefender(CardId card) const {
        return game.blowOn(defender, card, defender.strength, attacker.strength + impetus);
    }

    static void strike(Toll& toll, const Unit& unit, Blow blow, double chance) {
        Unit after = unit;
        after.suffer(blow);
        tally(toll, unit, after, blow, chance);
    }

    void accept(AttackOdds& odds, CardId card, Stock stock, double soFar) const {
        strike(odds.attacker, attacker, onAttacker(card), soFar);
        eachPull(groups, stock, [&](CardId answer, double chance, Stock) {
            strike(odds.target, defender, onDefender(answer), soFar * chance);
        });
    }

    void follow(AttackOdds& odds, Stock stock, int pulls, double soFar) const {
        eachPull(groups, stock, [&](CardId card, double chance, Stock rest) {
            if (pulls > 1 && onAttacker(card).fails())
                follow(odds, rest, pulls - 1, soFar * chance);
            else
                accept(odds, card, rest, soFar * chance);
        });
    }
};

} // namespace

double Toll::meanLoss() const {
    double mean = 0;
    for (std::size_t pips = 1; pips < losses.size(); ++pips)
        mean += static_cast<double>(pips) * losses[pips];
    return mean;
}

AttackOdds attackOdds(const Game& game, const View& view, Action attack) {
    const Unit& attacker = view.position().units[attack.unit];
    Unit target = view.position().units[attack.target];
    AttackOdds odds;
    if (attack.verb == Verb::Charge) {
        odds.givesWay = game.givesWay(view.position(), target, attacker.square);
        if (!odds.givesWay && target.status == Status::Broken)
            target.standAsStatic();
    }
    odds.aspect = target.aspectFrom(attacker.square);
    const int pulls = 1 + static_cast<int>(odds.aspect);

    if (attack.verb == Verb::Fire) {
        odds.attacker.losses[0] = 1;
        Shot{attacker.strength, target}.follow(odds.target, stockOf(view), pulls, 1);
    } else if (odds.givesWay) {
        odds.attacker.losses[0] = odds.target.losses[0] = 1;
    } else {
        Melee{game, attacker, game.impetus(attacker), target}.follow(odds, stockOf(view), pulls, 1);
    }
    return odds;
}

AttackOdds fightOdds(const Game& game, const View& view, bool pullAgain) {
    const Fight& fight = view.position().fight;
    const Melee melee{game, view.position().units[fight.attacker], fight.impetus,
                      view.position().units[fight.defender]};
    AttackOdds odds{.aspect = melee.defender.aspectFrom(melee.attacker.square)};
    if (pullAgain)
        melee.follow(odds, stockOf(view), fight.pullsLeft, 1);
    else
        melee.accept(odds, fight.pull, stockOf(view), 1);
    return odds;
}

} // namespace orbat::battle
