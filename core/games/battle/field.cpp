#include "core/games/battle/field.h"

#include <cstdlib>

namespace orbat::battle {
namespace {

/// Walks the squares whose inside the line crosses, in whole numbers so that sight is the same both ways.
bool lineIsClear(const Scenario& scenario, Square from, Square to) {
    const int across = columnOf(to) - columnOf(from);
    const int up = rowOf(to) - rowOf(from);
    int columns = 0;
    int rows = 0;
    for (Square square = from; square != to;) {
        if (square != from && blocksSight(scenario.terrain[square]))
            return false;
        const int sooner = (2 * columns + 1) * std::abs(up) - (2 * rows + 1) * std::abs(across);
        columns += sooner <= 0 ? 1 : 0;
        rows += sooner >= 0 ? 1 : 0;
        square = squareAt(columnOf(from) + (across < 0 ? -columns : columns), rowOf(from) + (up < 0 ? -rows : rows));
    }
    return true;
}

bool leadsAway(Square from, Square to, SquareSet enemies) {
    bool away = true;
    enemies.forEach([&](Square enemy) { away = away && distance(enemy, to) > distance(enemy, from); });
    return away;
}

} // namespace

int Reach::cost(Square square) const {
    for (std::size_t points = 0; points < byCost.size(); ++points)
        if (byCost[points].contains(square))
            return static_cast<int>(points);
    return -1;
}

Field::Field(const Scenario& scenario) : m_roughCost(scenario.house.roughCost), m_fire(scenario.house.profiles.size()) {
    SquareSet squares;
    for (int row = 0; row < scenario.rows; ++row)
        for (int column = 0; column < scenario.columns; ++column)
            squares.add(squareAt(column, row));

    squares.forEach([&](Square from) {
        if (scenario.terrain[from] != Terrain::Lake)
            (isRough(scenario.terrain[from]) ? m_rough : m_easy).add(from);
        squares.forEach([&](Square to) {
            if (lineIsClear(scenario, from, to))
                m_sight[from].add(to);
        });
        m_sight[from].forEach([&](Square to) {
            for (std::size_t kind = 0; kind < m_fire.size(); ++kind) {
                if (distance(from, to) > scenario.house.profiles[kind].range)
                    continue;
                for (const Facing facing : facings)
                    if (inFront(from, facing, to))
                        m_fire[kind][from][static_cast<std::size_t>(facing)].add(to);
            }
        });
    });
}

Reach Field::reach(Square from, int budget, SquareSet occupied) const {
    Reach reach;
    reach.byCost[0] = SquareSet(from);
    const auto beside = [&](int cost) {
        return cost < 0 ? SquareSet() : reach.byCost[static_cast<std::size_t>(cost)].neighbours();
    };
    for (int cost = 1; cost <= budget; ++cost) {
        const SquareSet found = ((beside(cost - 1) & m_easy) | (beside(cost - m_roughCost) & m_rough)) - occupied -
                                reach.all - reach.byCost[0];
        reach.byCost[static_cast<std::size_t>(cost)] = found;
        reach.all = reach.all | found;
    }
    return reach;
}

Flight Field::flight(Square from, int move, const Pursuit& pursuit) const {
    const Facing away = facingTowards(pursuit.attacker, from);
    Flight best{from, away, 0};
    for (const int quarters : {0, 1, 3}) {
        const Facing facing = turned(away, quarters);
        const Square next = stepFrom(from, facing);
        if (best.spent == move || !passable(next) || pursuit.occupied.contains(next))
            continue;
        const int cost = pursuit.paysForTerrain && m_rough.contains(next) ? m_roughCost : 1;
        if (cost > move || !leadsAway(from, next, pursuit.others | SquareSet(pursuit.attacker)))
            continue;
        const Flight rest = flight(next, move - cost, pursuit);
        if (rest.spent + cost > best.spent)
            best = {rest.end, rest.spent > 0 ? rest.facing : facing, rest.spent + cost};
    }
    return best;
}

} // namespace orbat::battle
