#pragma once

#include "core/engine/host.h"
#include "core/lab/runs/parallel.h"
#include "core/lab/runs/tally.h"

#include <array>

namespace orbat::lab {

/// Game `index` of a run has this seed on any thread and machine.
constexpr std::uint64_t seedOf(std::uint64_t runSeed, std::int64_t index) {
    return deriveSeed(runSeed, static_cast<std::uint64_t>(index));
}

/// Plays game `index` of a run on from its start in `state`, just as a host would with the same bots and seed. `bots`
/// are by side. `moves` and `events` may be null. A game that is cancelled stops where it is, and its result means
/// nothing.
template <Game G>
Played playGame(const G& game, typename G::State& state, const std::array<Bot<G>, 2>& bots, std::uint64_t runSeed,
                std::int64_t index, const Progress& progress, std::vector<std::string>* moves,
                std::vector<typename G::Event>* events = nullptr) {
    const std::uint64_t seed = seedOf(runSeed, index);
    PlanOf<typename G::Action> plan;
    std::size_t made = 0;
    while (made < mostMoves && !game.outcome(state) && !progress.cancelled()) {
        bots[game.toAct(state) == seatOf(0, index) ? 0 : 1].decide(state, luckAt(seed, made), progress, plan);
        for (const auto& action : std::span(plan.data(), std::min(plan.size(), mostMoves - made))) {
            if (&action != plan.data() && !planHolds(game, state, action))
                break;
            if (moves)
                moves->push_back(game.spell(action));
            game.apply(state, action, events);
            ++made;
        }
    }
    return {index, outcomeAfter(game, state, made).value_or(Outcome{}), static_cast<int>(made)};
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
    return [game, seed, made = std::array{kit.makeBot(*game, bots[0]), kit.makeBot(*game, bots[1])}](
               std::int64_t index, const Progress& progress, std::vector<std::string>* moves) {
        typename G::State state = game->start(seedOf(seed, index), nullptr);
        return playGame(*game, state, made, seed, index, progress, moves);
    };
}

} // namespace orbat::lab
