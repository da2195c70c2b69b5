#pragma once

#include "core/engine/game.h"

#include <cassert>
#include <utility>

namespace orbat {

/// A bot that can give several actions at once, and needs no list of the legal ones.
template <class B, class G>
concept Planner = requires(B bot, const typename G::View view, typename B::Plan plan) {
    bot.plan(view, plan);
};

struct NoObserver {
    void operator()(const auto& /*state*/, const auto& /*action*/) const {}
};

/// Lets `bot` make the next decision, or a planner its next few. `observe(state, action)` sees each action before it
/// is applied. Returns how many there were.
template <Game G, BotFor<G> Bot, class Observer = NoObserver>
int playTurn(const G& game, typename G::State& state, Bot& bot, Random& random, Observer&& observe = {},
             std::vector<typename G::Event>* log = nullptr) {
    const auto play = [&](typename G::Action action) {
        assert(!game.whyNot(state, action));
        observe(std::as_const(state), action);
        game.apply(state, action, log);
    };
    if constexpr (Planner<Bot, G>) {
        typename Bot::Plan plan;
        bot.plan(game.view(state, game.toAct(state)), plan);
        std::size_t made = 0;
        do
            play(plan[made]);
        while (++made < plan.size() && planHolds(game, state, plan[made]));
        return static_cast<int>(made);
    } else {
        typename G::ActionList legal;
        game.legalActions(state, legal);
        const std::span<const typename G::Action> choices(legal.data(), legal.size());
        play(choices.size() == 1 ? choices[0] : bot.choose(game.view(state, game.toAct(state)), choices, random));
        return 1;
    }
}

/// Plays on to the end, `first` in seat 0. Allocates nothing unless the bots, the observer or a log do.
template <Game G, BotFor<G> First, BotFor<G> Second, class Observer = NoObserver>
Outcome playOut(const G& game, typename G::State& state, First& first, Second& second, Random& random,
                Observer&& observe = {}, std::vector<typename G::Event>* log = nullptr) {
    while (!game.outcome(state)) {
        if (game.toAct(state) == 0)
            playTurn(game, state, first, random, observe, log);
        else
            playTurn(game, state, second, random, observe, log);
    }
    return *game.outcome(state);
}

} // namespace orbat
