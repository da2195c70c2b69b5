#include "core/games/blitzkrieg/standard_bot.h"

#include "core/games/blitzkrieg/turn.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>

namespace orbat::blitzkrieg {
namespace {

constexpr double victoryWorth = 1000;

double theatreWorth(const Game& game, const Position& position, std::size_t theatre, Seat seat) {
    const int lead = position.lead(seat, theatre);
    const int size = std::abs(lead);
    const std::vector<Campaign>& campaigns = game.board().theatres[theatre].campaigns;
    double worth = 0;
    int placementsAway = 0;
    for (std::size_t campaign = 0; campaign < campaigns.size(); ++campaign) {
        const int open = std::popcount(position.free & game.layout().campaigns[theatre][campaign]);
        if (open == 0)
            continue;
        // A lead is the safer, the fewer tokens can still come before the campaign closes.
        placementsAway += open;
        const double hold = lead / (size + 1.0 + 0.9 * placementsAway);
        worth += hold * (campaigns[campaign].points + game.bonus(theatre, size));
    }
    return worth;
}

double supplyWorth(const Game& game, const Supply& supply) {
    // A thin reserve leaves no choice, and an empty one loses.
    constexpr std::array bySize{-12.0, -3.5, -1.3, 0.0, 0.8, 1.3, 1.6};
    double worth = bySize[std::min<std::size_t>(static_cast<std::size_t>(supply.reserve.size()), bySize.size() - 1)];
    for (const Kind kind : supply.reserve.kinds()) {
        const Token& token = game.token(kind);
        worth += 0.2 * supply.reserve.count(kind) * (token.value + (token.ability == Ability::None ? 0 : 2));
    }
    return worth + 0.45 * supply.unseen;
}

/// Plays the rest of the turn greedily. Stops before the draw, so that luck does not blur the comparison.
double bestFinish(const Game& game, State state, Action action, int depth) {
    const Seat seat = state.position.active;
    Turn turn(game, state, nullptr);
    turn.take(action);
    if (turn.settle()) {
        const double worth = advantage(game, state, seat);
        turn.end();
        return state.position.phase == Phase::Over ? advantage(game, state, seat) : worth;
    }
    if (depth == 0 || state.position.phase == Phase::Spoils)
        return advantage(game, state, seat) + std::popcount(state.position.spoils) * 0.5;
    Game::ActionList actions;
    game.legalActions(state, actions);
    double best = -std::numeric_limits<double>::infinity();
    for (const Action next : actions)
        best = std::max(best, bestFinish(game, state, next, depth - 1));
    return best;
}

} // namespace

double advantage(const Game& game, const State& state, Seat seat) {
    const Position& position = state.position;
    if (position.phase == Phase::Over)
        return position.winner == seat ? victoryWorth : -victoryWorth;
    double worth = position.score[seat] - position.score[opponentOf(seat)];
    for (std::size_t theatre = 0; theatre < game.board().theatres.size(); ++theatre)
        worth += theatreWorth(game, position, theatre, seat);
    return worth + supplyWorth(game, state.supplies[seat]) - supplyWorth(game, state.supplies[opponentOf(seat)]);
}

Action StandardBot::choose(const View& view, std::span<const Action> legal, Random& random) const {
    const State state = m_game->imagine(view, random);
    Action best = legal.front();
    double bestWorth = -std::numeric_limits<double>::infinity();
    for (const Action action : legal) {
        const double worth = bestFinish(*m_game, state, action, 1);
        if (worth > bestWorth) {
            bestWorth = worth;
            best = action;
        }
    }
    return best;
}

} // namespace orbat::blitzkrieg
