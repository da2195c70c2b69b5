#pragma once

#include "core/bots/play_out.h"
#include "core/engine/match_of.h"
#include "core/lab/runs/parallel.h"
#include "core/lab/runs/tally.h"

#include <array>

namespace orbat::lab {

/// Game `index` of a run has this seed on any thread and machine.
constexpr std::uint64_t seedOf(std::uint64_t runSeed, std::int64_t index) {
    return deriveSeed(runSeed, static_cast<std::uint64_t>(index));
}

/// Plays game `index` of a run from its start in `state`. `turn(side, luck)` makes that side's next moves and returns
/// their number. A game that is cancelled stops where it is, and its result means nothing.
template <Game G, class Turn>
Played playGame(const G& game, const typename G::State& state, std::uint64_t runSeed, std::int64_t index,
                const Progress& progress, const Turn& turn) {
    // Each bot has luck of its own, so a change to one side disturbs the other as little as it can.
    const std::uint64_t seed = ~seedOf(runSeed, index);
    std::array<Random, 2> luck{Random(deriveSeed(seed, 0)), Random(deriveSeed(seed, 1))};
    int moves = 0;
    while (!game.outcome(state) && !progress.cancelled()) {
        const std::size_t side = game.toAct(state) == seatOf(0, index) ? 0 : 1;
        moves += turn(side, luck[side]);
    }
    return {index, game.outcome(state).value_or(Outcome{}), moves};
}

/// Plays one game of a run, and writes down its moves if asked to. Called on many threads at once.
using GamePlayer = std::function<Played(std::int64_t index, const Progress& progress, std::vector<std::string>* moves)>;

/// None if cancelled.
inline std::optional<Tally> simulate(const GamePlayer& play, GameRange games, int threads, Progress& progress) {
    progress.start(games.size());
    return sumOver(games, threads, progress, Tally{},
                   [&](Tally& tally, std::int64_t index) { tally.add(play(index, progress, nullptr)); });
}

/// The bots of a kit against each other, in any game whose setup is the same for both sides. `bots` are by side.
template <Game G>
GamePlayer playerOf(std::shared_ptr<const G> game, MatchKit<G> kit, std::array<PlayerKind, 2> bots,
                    std::uint64_t seed) {
    struct KitBot {
        const G& game;
        const MatchKit<G>& kit;
        PlayerKind kind;

        typename G::Action choose(const typename G::View& view, std::span<const typename G::Action> legal,
                                  Random& random) const {
            return kit.choose(game, kind, view, legal, random);
        }
    };
    return [=](std::int64_t index, const Progress& progress, std::vector<std::string>* moves) {
        typename G::State state = game->start(seedOf(seed, index), nullptr);
        const auto note = [&](const typename G::State& /*state*/, typename G::Action action) {
            if (moves)
                moves->push_back(game->spell(action));
        };
        return playGame(*game, state, seed, index, progress, [&](std::size_t side, Random& luck) {
            KitBot bot{*game, kit, bots[side]};
            return playTurn(*game, state, bot, luck, note);
        });
    };
}

} // namespace orbat::lab
