#pragma once

#include "core/games/battle/game.h"

#include <span>

namespace orbat::battle {

/// Gives each unit its best plan of a move, a turn and an attack, and spends points on the plans that gain most.
class StandardBot {
public:
    /// The game must outlive the bot.
    explicit StandardBot(const Game& game) : m_game(&game) {}

    Action choose(const View& view, std::span<const Action> legal, Random& random) const;

private:
    const Game* m_game;
};

static_assert(BotFor<StandardBot, Game>);

} // namespace orbat::battle
