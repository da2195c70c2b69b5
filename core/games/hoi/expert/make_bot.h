#pragma once

#include "core/bots/search_bot.h"
#include "core/engine/bot.h"
#include "core/engine/players.h"
#include "core/games/hoi/game.h"

namespace orbat::hoi {

/// The bot of a kind, which starts with `doctrine` if it can. `game` must outlive it.
Bot<Game> makeBot(const Game& game, PlayerKind kind, SearchLimits limits = {}, CardId doctrine = noCard);

} // namespace orbat::hoi
