#include "core/games/hoi/expert/make_bot.h"

#include "core/bots/make_bot.h"
#include "core/games/hoi/expert/search.h"

namespace orbat::hoi {
namespace {

Bot<Game> tempered(const Game& game, CardId doctrine, Temper temper) {
    return {[&game, expert = ExpertBot(game, doctrine), temper](const State& state, std::uint64_t luck,
                                                                const Progress& /*stop*/, Plan& plan) {
                Random random(luck);
                expert.plan(game.view(state, state.toAct), random, plan, temper);
            },
            true};
}

Bot<Game> searching(const Game& game, CardId doctrine, std::int64_t steps) {
    return {[&game, expert = ExpertBot(game, doctrine), steps](const State& state, std::uint64_t luck,
                                                               const Progress& stop, Plan& plan) {
                Random random(luck);
                search(expert, game.view(state, state.toAct), random, steps, stop, plan);
            },
            true};
}

} // namespace

Bot<Game> makeBot(const Game& game, PlayerKind kind, SearchLimits limits, CardId doctrine) {
    switch (kind) {
    case PlayerKind::Random:
        return quickBot(game, RandomBot<Game>());
    case PlayerKind::Novice:
        return tempered(game, doctrine, {.misjudgement = certainty / 8, .glimpses = 2});
    case PlayerKind::Regular:
        return tempered(game, doctrine, {.misjudgement = certainty / 16});
    case PlayerKind::Expert:
        return tempered(game, doctrine, {});
    case PlayerKind::Search:
        return searching(game, doctrine, limits.steps);
    case PlayerKind::Standard:
    case PlayerKind::Human:
    case PlayerKind::Friend:
    case PlayerKind::Goldfish:
        break;
    }
    return quickBot(game, StandardBot(game, doctrine));
}

} // namespace orbat::hoi
