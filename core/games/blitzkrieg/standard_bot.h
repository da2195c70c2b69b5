#pragma once

#include "core/games/blitzkrieg/game.h"

#include <span>

namespace orbat::blitzkrieg {

/// Looks one action ahead, and weighs points, the campaigns it is likely to win and the tokens it keeps.
class StandardBot {
public:
    /// The game must outlive the bot.
    explicit StandardBot(const Game& game) : m_game(&game) {}

    Action choose(const View& view, std::span<const Action> legal, Random& random) const;

private:
    const Game* m_game;
};

/// How far ahead a seat stands, in victory points.
double advantage(const Game& game, const State& state, Seat seat);

static_assert(BotFor<StandardBot, Game>);

} // namespace orbat::blitzkrieg
