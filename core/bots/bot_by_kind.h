#pragma once

#include "core/bots/random_bot.h"
#include "core/bots/search_bot.h"
#include "core/engine/saved_game.h"

namespace orbat {

/// `MatchKit::choose` for a game whose `Standard` bot is made from the game alone, and guides the search too.
template <Game G, BotFor<G> Standard, std::int64_t SearchSteps>
typename G::Action chooseByKind(const G& game, PlayerKind kind, const typename G::View& view,
                                std::span<const typename G::Action> legal, Random& random) {
    if (kind == PlayerKind::Search)
        return SearchBot(game, Standard(game), {.steps = SearchSteps}).choose(view, legal, random);
    if (kind == PlayerKind::Standard)
        return Standard(game).choose(view, legal, random);
    return RandomBot<G>().choose(view, legal, random);
}

} // namespace orbat
