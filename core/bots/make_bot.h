#pragma once

#include "core/bots/random_bot.h"
#include "core/bots/search_bot.h"
#include "core/engine/bot.h"
#include "core/engine/players.h"

namespace orbat {

/// A bot that picks one legal action at a time, with `choose(view, legal, random, stop)`.
template <Game G, class Choose>
Bot<G> botThatChooses(const G& game, Choose choose) {
    using Action = typename G::Action;
    return {[&game, choose](const typename G::State& state, std::uint64_t luck, const Progress& stop,
                            PlanOf<Action>& plan) {
        typename G::ActionList actions;
        game.legalActions(state, actions);
        const std::span<const Action> legal(actions.data(), actions.size());
        Random random(luck);
        plan.clear();
        plan.push_back(legal.size() == 1 ? legal[0] : choose(game.view(state, game.toAct(state)), legal, random, stop));
    }};
}

template <Game G, BotFor<G> Quick>
Bot<G> quickBot(const G& game, Quick bot) {
    if constexpr (Planner<Quick, G>) {
        return {[&game, bot](const typename G::State& state, std::uint64_t /*luck*/, const Progress& /*stop*/,
                             auto& plan) { bot.plan(game.view(state, game.toAct(state)), plan); },
                true};
    } else {
        return botThatChooses(game, [bot](const auto& view, auto legal, Random& random, const Progress& /*stop*/) {
            return bot.choose(view, legal, random);
        });
    }
}

/// The bot of a kind, for a game that has only a standard bot of its own. The expert is the search with a tenth of its
/// steps. The novice and the regular are those two, with a slip now and then. `game` must outlive the result.
template <Game G, BotFor<G> Standard>
Bot<G> makeBot(const G& game, PlayerKind kind, Standard standard, SearchLimits limits) {
    switch (kind) {
    case PlayerKind::Random:
        return quickBot(game, RandomBot<G>());
    case PlayerKind::Standard:
    case PlayerKind::Human:
    case PlayerKind::Friend:
    case PlayerKind::Goldfish:
        return quickBot(game, std::move(standard));
    case PlayerKind::Regular:
    case PlayerKind::Expert:
        limits.steps /= 10;
        break;
    case PlayerKind::Novice:
    case PlayerKind::Search:
        break;
    }
    return botThatChooses(
        game, [&game, kind, standard, limits](const auto& view, auto legal, Random& random, const Progress& stop) {
            constexpr std::size_t slipsOnceIn = 6;
            if ((kind == PlayerKind::Novice || kind == PlayerKind::Regular) && random.below(slipsOnceIn) == 0)
                return RandomBot<G>().choose(view, legal, random);
            return kind == PlayerKind::Novice ? standard.choose(view, legal, random)
                                              : SearchBot(game, standard, limits, stop).choose(view, legal, random);
        });
}

} // namespace orbat
