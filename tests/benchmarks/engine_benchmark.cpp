#include "core/bots/random_bot.h"
#include "core/games/hoi/expert/make_bot.h"
#include "database/formats/yaml/card_yaml.h"
#include "tests/support/starter_games.h"

#include <benchmark/benchmark.h>

#include <atomic>
#include <cstdlib>
#include <ctime>
#include <new>

namespace {

using namespace orbat;

std::atomic<std::int64_t>& allocations() {
    static std::atomic<std::int64_t> count = 0;
    return count;
}

const test::StarterGames& starter() {
    static const test::StarterGames games(":/cards");
    return games;
}

/// Whole games, a hundred of one pairing after another. `wins` is the share of seat 0, the standard bot's.
template <class MakeOpponent>
void playGames(benchmark::State& timer, const std::vector<hoi::Game>& games, MakeOpponent makeOpponent) {
    const std::vector<hoi::StandardBot> bots(games.begin(), games.end());
    std::uint64_t played = 0;
    double wins = 0;
    double rounds = 0;
    double actions = 0;
    const auto count = [&](const hoi::State& /*state*/, hoi::Action /*action*/) { ++actions; };
    Random random(1);
    const std::int64_t before = allocations();
    for ([[maybe_unused]] const auto iteration : timer) {
        const std::size_t pairing = played / 100 % games.size();
        auto&& opponent = makeOpponent(bots[pairing]);
        hoi::State state = games[pairing].start(deriveSeed(1, played++));
        const Outcome outcome = playOut(games[pairing], state, bots[pairing], opponent, random, count);
        wins += outcome.winner == 0 ? 1 : 0;
        rounds += outcome.rounds;
    }
    const std::int64_t made = allocations() - before;
    timer.counters["allocations"] = static_cast<double>(made);
    timer.counters["games"] = {static_cast<double>(played), benchmark::Counter::kIsRate};
    timer.counters["actions"] = {actions, benchmark::Counter::kAvgIterations};
    timer.counters["rounds"] = {rounds, benchmark::Counter::kAvgIterations};
    timer.counters["wins"] = {wins, benchmark::Counter::kAvgIterations};
}

const hoi::StandardBot& itself(const hoi::StandardBot& bot) {
    return bot;
}

void standardAgainstStandard(benchmark::State& timer) {
    playGames(timer, starter().allPairings(), itself);
}

void standardWithAbilities(benchmark::State& timer) {
    playGames(timer, starter().pairingsWithAbilities(), itself);
}

void standardAgainstRandom(benchmark::State& timer) {
    playGames(timer, starter().allPairings(), [](const hoi::StandardBot& /*bot*/) { return RandomBot<hoi::Game>(); });
}

void standardAgainstGoldfish(benchmark::State& timer) {
    std::vector<hoi::Game> games;
    for (const Deck& deck : starter().decks())
        games.push_back(starter().goldfish(deck));
    playGames(timer, games, itself);
}

/// Mirror matches, each seed from both seats. The argument is the search's steps.
void searchAgainstStandard(benchmark::State& timer) {
    std::uint64_t played = 0;
    double wins = 0;
    double slowest = 0;
    for ([[maybe_unused]] const auto iteration : timer) {
        const Deck& deck = starter().decks()[played / 2 % starter().decks().size()];
        const hoi::Game game = starter().between(deck, deck);
        const hoi::StandardBot standard(game);
        hoi::SearchBot search = makeSearchBot(game, {.steps = timer.range(0)});
        const auto seat = static_cast<Seat>(played % 2);
        Random random(played);
        hoi::State state = game.start(deriveSeed(2, played++ / 2));
        while (!state.outcome) {
            const std::clock_t start = std::clock();
            state.toAct == seat ? playTurn(game, state, search, random) : playTurn(game, state, standard, random);
            slowest = std::max(slowest, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
        wins += state.outcome->winner == seat ? 1 : 0;
    }
    timer.counters["wins"] = {wins, benchmark::Counter::kAvgIterations};
    timer.counters["slowest_move"] = slowest;
}

BENCHMARK(standardAgainstStandard)->Iterations(16'200)->Unit(benchmark::kMicrosecond);
BENCHMARK(standardWithAbilities)->Iterations(16'200)->Unit(benchmark::kMicrosecond);
BENCHMARK(standardAgainstRandom)->Iterations(8'100)->Unit(benchmark::kMicrosecond);
BENCHMARK(standardAgainstGoldfish)->Iterations(9'000)->Unit(benchmark::kMicrosecond);
BENCHMARK(searchAgainstStandard)->Arg(20'000)->Iterations(108)->Unit(benchmark::kSecond);
BENCHMARK(searchAgainstStandard)->Arg(SearchLimits().steps)->Iterations(2)->Unit(benchmark::kSecond);

} // namespace

void* operator new(std::size_t size) {
    ++allocations();
    if (void* memory = std::malloc(size == 0 ? 1 : size))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

BENCHMARK_MAIN();
