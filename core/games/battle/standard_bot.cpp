#include "core/games/battle/standard_bot.h"

#include "core/games/battle/odds.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace orbat::battle {
namespace {

/// Gains are in points of the final score.
struct Plan {
    Action first = Action::pass();
    int cost = 0;
    double gain = 0;

    [[nodiscard]] double merit() const { return gain / (cost + 2); }
};

double moraleWorth(const Unit& unit) {
    const bool breaks = unit.status != Status::Invigorated;
    return unit.status == Status::Broken ? 0 : unit.strength * (breaks ? 0.8 : 0.35);
}

/// Judges plans by the average of the unseen cards, which is far cheaper than the exact odds and close to them.
class Tactician {
public:
    Tactician(const Game& game, const View& view) : m_game(game), m_position(view.position()), m_seat(view.seat()) {
        const CardMask cards = view.deckSize() > 0 ? view.possiblePulls() : wholeDeck;
        const double share = 1.0 / std::popcount(cards);
        for (const CardId card : BitsOf(cards)) {
            for (std::size_t strength = 0; strength < m_below.size(); ++strength)
                m_below[strength] += pullValue(card) < static_cast<int>(strength) ? share : 0;
            for (const Suit suit : allOf<Suit>())
                m_shakes[static_cast<std::size_t>(suit)] += shakes(card, suit) ? share : 0;
        }
    }

    /// The best plan of each unit, the best first.
    [[nodiscard]] FixedVector<Plan, most::unitsInArmy> plans(CardId command, int points) const {
        FixedVector<Plan, most::unitsInArmy> all;
        for (UnitId id = 0; id < m_position.units.size(); ++id)
            if (m_position.units[id].owner == m_seat)
                all.push_back(bestPlan(id, command, points));
        std::stable_sort(all.begin(), all.end(),
                         [](const Plan& left, const Plan& right) { return left.merit() > right.merit(); });
        return all;
    }

    [[nodiscard]] double commandGain(CardId card) const {
        int points = commandPoints(card);
        double gain = 0;
        for (const Plan& plan : plans(card, points)) {
            if (plan.cost <= points) {
                points -= plan.cost;
                gain += plan.gain;
            }
        }
        return gain;
    }

    /// What a round of close combat is likely to cost a unit.
    [[nodiscard]] double meleeCost(const Unit& unit, int enemyStrength) const {
        return m_below[static_cast<std::size_t>(enemyStrength)] + shakeChance(unit) * moraleWorth(unit);
    }

private:
    [[nodiscard]] double shakeChance(const Unit& unit) const { return m_shakes[static_cast<std::size_t>(unit.suit)]; }

    [[nodiscard]] double fireGain(const Unit& firer, const Unit& target) const {
        const double hit = m_below[firer.strength];
        double allMiss = 1 - hit; // Not by `std::pow`, whose last digit differs between systems.
        for (int pulls = static_cast<int>(target.aspectFrom(firer.square)); pulls > 0; --pulls)
            allMiss *= 1 - hit;
        const double tries = hit > 0 ? (1 - allMiss) / hit : 0;
        double loss = 0;
        for (int pips = 0; pips < std::min(firer.strength, target.strength); ++pips)
            loss += m_below[static_cast<std::size_t>(firer.strength - pips)];
        return tries * (loss * (target.unbroken() ? 1 : 0.3) + hit * shakeChance(target) * moraleWorth(target) * 0.7);
    }

    [[nodiscard]] double chargeGain(const Unit& attacker, const Unit& target) const {
        const double prize = target.square == m_game.scenario().objective ? 1.5 : 0;
        if (m_game.givesWay(m_position, target, attacker.square))
            return 2 * prize;
        const double pulls = 1 + static_cast<int>(target.aspectFrom(attacker.square));
        return prize + meleeCost(target, attacker.strength + m_game.impetus(attacker)) -
               meleeCost(attacker, target.strength) / pulls;
    }

    /// The worth of standing there: on or near the objective, and facing enemies that the unit can hurt.
    [[nodiscard]] double standing(const Unit& unit) const {
        const Scenario& scenario = m_game.scenario();
        double worth = unit.square == scenario.objective ? 0.8 * scenario.house.objectivePoints : 0;
        const Unit* nearest = nullptr;
        for (const Unit& other : m_position.units)
            if (other.owner != m_seat && other.unbroken() &&
                (!nearest || distance(unit.square, other.square) < distance(unit.square, nearest->square)))
                nearest = &other;
        if (!nearest)
            return worth;
        const Profile& profile = scenario.house.of(unit.kind);
        const int gap = distance(unit.square, nearest->square);
        worth += inFront(unit.square, unit.facing, nearest->square) ? 0.15 : 0;
        if (unit.status != Status::Invigorated)
            return worth + 0.15 * std::min(gap, 4);
        return worth - 0.15 * distance(unit.square, scenario.objective) -
               0.03 * unit.strength * std::max(0, gap - std::max(profile.range, 2));
    }

    [[nodiscard]] Plan bestAttack(UnitId id, const Unit& unit) const {
        Plan best;
        if (unit.attacked || unit.status != Status::Invigorated)
            return best;
        const SquareSet inRange = m_game.field().fieldOfFire(unit.kind, unit.square, unit.facing);
        for (UnitId targetId = 0; targetId < m_position.units.size(); ++targetId) {
            const Unit& target = m_position.units[targetId];
            if (target.owner == m_seat || target.status == Status::Gone || target.locked())
                continue;
            if (const double gain = inRange.contains(target.square) ? fireGain(unit, target) : 0; gain > best.gain)
                best = {Action::fire(id, targetId), 1, gain};
            if (const double gain = stepFrom(unit.square, unit.facing) == target.square ? chargeGain(unit, target) : 0;
                gain > best.gain)
                best = {Action::charge(id, targetId), 1, gain};
        }
        return best;
    }

    [[nodiscard]] Plan bestPlan(UnitId id, CardId command, int points) const {
        const Unit& unit = m_position.units[id];
        Plan best;
        if (canRally(unit, command) && unit.strength <= points)
            best = {Action::rally(id), unit.strength, unit.strength * (unit.status == Status::Static ? 0.2 : 0.6)};
        if (!obeys(unit, command))
            return best;

        const double now = standing(unit);
        const Reach reach = m_game.reach(m_position, unit, points);
        (reach.all | reach.byCost[0]).forEach([&](Square square) {
            const int steps = reach.cost(square);
            Unit after = unit;
            after.square = square;
            after.moved = static_cast<std::uint8_t>(unit.moved + steps);
            for (const Facing facing : facings) {
                after.facing = facing;
                const int cost = steps + (facing == unit.facing ? 0 : 1);
                Plan plan = cost < points ? bestAttack(id, after) : Plan();
                plan.cost += cost;
                plan.gain += standing(after) - now - 0.01 * cost;
                if (cost > 0)
                    plan.first = steps > 0 ? Action::move(id, square) : Action::turn(id, facing);
                if (plan.cost <= points && plan.gain > best.gain)
                    best = plan;
            }
        });
        return best;
    }

    const Game& m_game;
    const Position& m_position;
    Seat m_seat;
    std::array<double, 13 + most::move> m_below{}; // By strength: the chance of a pull below it.
    std::array<double, 4> m_shakes{};
};

double fightCost(const Game& game, const View& view, bool pullAgain) {
    const Toll toll = fightOdds(game, view, pullAgain).attacker;
    const Unit& unit = view.position().units[view.position().fight.attacker];
    return toll.meanLoss() + (toll.moraleHit - toll.rally) * moraleWorth(unit) + toll.out * unit.strength;
}

/// The worth of any action but an order, against 0 for passing.
double choiceWorth(const Game& game, const View& view, const Tactician& tactician, Action action) {
    const Position& position = view.position();
    const bool ahead = game.score(view, view.seat()) > game.score(view, opponentOf(view.seat()));
    switch (action.verb) {
    case Verb::Play:
        // Strong cards wait until they are needed; a card is played rather than kept.
        return 2 + tactician.commandGain(action.target) -
               (suitOf(action.target) == Suit::Spades ? 0.12 : 0.05) * commandPoints(action.target);
    case Verb::Rout:
        // Ahead, it empties its hand to end the game; behind, it needs the points more than the ace's card.
        return position.phase == Phase::AceCard ? (ahead ? 1 : -1)
               : ahead                          ? -10
                                                : 2 + game.scenario().house.routCardPoints;
    case Verb::Take:
        return commandPoints(action.target) * (suitOf(action.target) == Suit::Spades ? 2 : 1);
    case Verb::Bonus:
        return position.units[action.unit].strength * (position.units[action.unit].unbroken() ? 1 : 3);
    case Verb::Repull:
        return fightCost(game, view, false) - fightCost(game, view, true);
    case Verb::BreakOff: {
        const Unit& attacker = position.units[position.fight.attacker];
        const Unit& defender = position.units[position.fight.defender];
        const double worse =
            tactician.meleeCost(attacker, defender.strength) - tactician.meleeCost(defender, attacker.strength);
        return attacker.owner == view.seat() ? worse : -worse;
    }
    default:
        return 0;
    }
}

} // namespace

Action StandardBot::choose(const View& view, std::span<const Action> legal, Random& /*random*/) const {
    const Tactician tactician(*m_game, view);
    if (view.position().phase == Phase::Orders)
        return tactician.plans(view.position().command(), view.position().points)[0].first;

    Action best = legal.front();
    double bestWorth = choiceWorth(*m_game, view, tactician, best);
    for (const Action action : legal.subspan(1)) {
        if (const double worth = choiceWorth(*m_game, view, tactician, action); worth > bestWorth) {
            bestWorth = worth;
            best = action;
        }
    }
    return best;
}

} // namespace orbat::battle
