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

/// The bot of a kind, for a game that has only a standard bot of its own. The stronger kinds search with it, for more
/// and more of the steps, and the novice is it with slips. `game` must outlive the result.
template <Game G, BotFor<G> Standard>
Bot<G> makeBot(const G& game, PlayerKind kind, Standard standard, SearchLimits limits) {
    const auto searching = [&](std::int64_t divisor) {
        limits.steps /= divisor;
        return botThatChooses(
            game, [&game, standard, limits](const auto& view, auto legal, Random& random, const Progress& stop) {
                return SearchBot(game, standard, limits, stop).choose(view, legal, random);
            });
    };
    switch (kind) {
    case PlayerKind::Random:
        return quickBot(game, RandomBot<G>());
    case PlayerKind::Novice:
        return botThatChooses(game, [standard](const auto& view, auto legal, Random& random, const Progress& /*stop*/) {
            constexpr std::size_t slipsOnceIn = 6;
            return random.below(slipsOnceIn) == 0 ? RandomBot<G>().choose(view, legal, random)
                                                  : standard.choose(view, legal, random);
        });
    case PlayerKind::Regular:
        return searching(4);
    case PlayerKind::Expert:
        return searching(2);
    case PlayerKind::Search:
        return searching(1);
    case PlayerKind::Standard:
    case PlayerKind::Human:
    case PlayerKind::Goldfish:
        break;
    }
    return quickBot(game, std::move(standard));
}

} // namespace orbat
