#include "core/bots/play_out.h"
#include "core/bots/random_bot.h"
#include "core/games/battle/standard_bot.h"
#include "core/games/blitzkrieg/standard_bot.h"
#include "database/formats/boards/board_files.h"
#include "database/formats/boards/board_yaml.h"
#include "database/formats/boards/scenario_yaml.h"

#include <benchmark/benchmark.h>

namespace {

using namespace orbat;

/// Whole games, the bots changing seats after each. `wins` is the first bot's share, `seat0` the first seat's.
template <Game G, class First, class Second>
void playGames(benchmark::State& timer, const G& game, First first, Second second) {
    std::uint64_t index = 0;
    double wins = 0;
    double firstSeatWins = 0;
    double actions = 0;
    const auto count = [&](const auto& /*state*/, const auto& /*action*/) { ++actions; };
    for ([[maybe_unused]] const auto round : timer) {
        const auto seat = static_cast<Seat>(index % 2);
        Random random(deriveSeed(2, index));
        typename G::State state = game.start(deriveSeed(1, index++), nullptr);
        const Outcome outcome = seat == 0 ? playOut(game, state, first, second, random, count)
                                          : playOut(game, state, second, first, random, count);
        wins += outcome.winner == seat ? 1 : 0;
        firstSeatWins += outcome.winner == 0 ? 1 : 0;
    }
    timer.counters["games"] = {static_cast<double>(index), benchmark::Counter::kIsRate};
    timer.counters["actions"] = {actions, benchmark::Counter::kAvgIterations};
    timer.counters["wins"] = {wins, benchmark::Counter::kAvgIterations};
    timer.counters["seat0"] = {firstSeatWins, benchmark::Counter::kAvgIterations};
}

template <class Standard, Game G>
void addPairings(const std::string& name, const G& game) {
    const auto add = [&](const char* pairing, auto first, auto second) {
        return benchmark::RegisterBenchmark(
                   (name + pairing).c_str(),
                   [&game, first, second](benchmark::State& timer) { playGames(timer, game, first, second); })
            ->Unit(benchmark::kMicrosecond);
    };
    add("/random-random", RandomBot<G>(), RandomBot<G>());
    add("/standard-random", Standard(game), RandomBot<G>())->Iterations(2000);
    add("/standard-standard", Standard(game), Standard(game))->Iterations(2000);
}

} // namespace

int main(int argc, char** argv) {
    const blitzkrieg::Game board(*blitzkrieg::readBoard(loadBoardFile("blitzkrieg")->text, {}));
    addPairings<blitzkrieg::StandardBot>("blitzkrieg", board);

    const QStringList names = builtInBoards("battle");
    std::vector<battle::Game> scenarios;
    scenarios.reserve(static_cast<std::size_t>(names.size()));
    for (const QString& name : names)
        addPairings<battle::StandardBot>("battle/" + name.toStdString(), scenarios.emplace_back(*battle::readScenario(
                                                                             loadBoardFile("battle", name)->text, {})));

    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
