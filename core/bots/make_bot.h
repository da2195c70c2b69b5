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

/// The bot of a kind, for any game. `standard` is the game's own bot, which guides the search too. It also stands in
/// for a human who asks for a hint. `game` must outlive the result.
template <Game G, BotFor<G> Standard>
Bot<G> makeBot(const G& game, PlayerKind kind, Standard standard, SearchLimits limits) {
    switch (kind) {
    case PlayerKind::Random:
        return quickBot(game, RandomBot<G>());
    case PlayerKind::Expert:
        limits.steps /= 10;
        [[fallthrough]];
    case PlayerKind::Search:
        return botThatChooses(
            game, [&game, standard, limits](const auto& view, auto legal, Random& random, const Progress& stop) {
                return SearchBot(game, standard, limits, &stop).choose(view, legal, random);
            });
    case PlayerKind::Standard:
    case PlayerKind::Human:
    case PlayerKind::Goldfish:
        break;
    }
    return quickBot(game, std::move(standard));
}

} // namespace orbat
