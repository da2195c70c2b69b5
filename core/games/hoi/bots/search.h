#pragma once

#include "core/bots/search_bot.h"
#include "core/games/hoi/bots/standard_bot.h"

namespace orbat::hoi {

using SearchBot = orbat::SearchBot<Game, StandardBot>;

/// The `search` bot: it tries its options in imagined games between standard bots. `game` must outlive it.
inline SearchBot makeSearchBot(const Game& game, SearchLimits limits = {}, CardId doctrine = noCard) {
    return {game, StandardBot(game, doctrine), limits};
}

} // namespace orbat::hoi
