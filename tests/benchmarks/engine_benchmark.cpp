#include "core/bots/random_bot.h"
#include "database/formats/yaml/card_yaml.h"
#include "tests/support/bot_matches.h"
#include "tests/support/invented_decks.h"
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

enum class Decks : std::uint8_t { Starter, Contests, Invented };

/// Mirror matches, each deal from both seats. The arguments are the deals for each deck, and the search's steps.
/// `times` is how much longer a game takes than one between standard bots; those are played in between, with the same
/// decks.
void mirror(benchmark::State& timer, PlayerKind own, PlayerKind other, Decks decks) {
    const std::vector<hoi::Game> games =
        decks == Decks::Starter ? starter().mirrors() : test::inventedMirrors(200, decks == Decks::Contests);
    const auto deals = static_cast<int>(timer.range(0));
    test::Score score;
    std::array<std::clock_t, 2> ticks{};
    for ([[maybe_unused]] const auto iteration : timer) {
        for (const hoi::Game& game : games) {
            const hoi::StandardBot standard(game);
            const std::array bots{hoi::makeBot(game, own, {timer.range(1)}), hoi::makeBot(game, other)};
            Random random(1);
            for (int deal = 0; deal < deals; deal += 10) {
                const int now = std::min(10, deals - deal);
                const std::clock_t start = std::clock();
                score.add(game, bots[0], bots[1], now);
                const std::clock_t middle = std::clock();
                for (int played = 0; played < 2 * now; ++played) {
                    hoi::State state = game.start(random.next());
                    playOut(game, state, standard, standard, random);
                }
                ticks[0] += middle - start;
                ticks[1] += std::clock() - middle;
            }
        }
    }
    const double played = score.games;
    timer.counters["played"] = played;
    timer.counters["wins"] = score.wins / played;
    timer.counters["draws"] = score.draws / played;
    timer.counters["ms_a_game"] = 1000.0 * static_cast<double>(ticks[0]) / CLOCKS_PER_SEC / played;
    timer.counters["times"] = static_cast<double>(ticks[0]) / static_cast<double>(ticks[1]);
}

void once(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK(standardAgainstStandard)->Iterations(16'200)->Unit(benchmark::kMicrosecond);
BENCHMARK(standardWithAbilities)->Iterations(16'200)->Unit(benchmark::kMicrosecond);
BENCHMARK(standardAgainstRandom)->Iterations(8'100)->Unit(benchmark::kMicrosecond);
BENCHMARK(standardAgainstGoldfish)->Iterations(9'000)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(mirror, expert_standard, PlayerKind::Expert, PlayerKind::Standard, Decks::Starter)
    ->Args({500, 0})
    ->Apply(once);
BENCHMARK_CAPTURE(mirror, expert_expert, PlayerKind::Expert, PlayerKind::Expert, Decks::Starter)
    ->Args({200, 0})
    ->Apply(once);
BENCHMARK_CAPTURE(mirror, expert_standard_contests, PlayerKind::Expert, PlayerKind::Standard, Decks::Contests)
    ->Args({15, 0})
    ->Apply(once);
BENCHMARK_CAPTURE(mirror, expert_standard_invented, PlayerKind::Expert, PlayerKind::Standard, Decks::Invented)
    ->Args({10, 0})
    ->Apply(once);
BENCHMARK_CAPTURE(mirror, regular_standard, PlayerKind::Regular, PlayerKind::Standard, Decks::Starter)
    ->Args({100, 0})
    ->Apply(once);
BENCHMARK_CAPTURE(mirror, novice_standard, PlayerKind::Novice, PlayerKind::Standard, Decks::Starter)
    ->Args({100, 0})
    ->Apply(once);
BENCHMARK_CAPTURE(mirror, search_expert, PlayerKind::Search, PlayerKind::Expert, Decks::Starter)
    ->Args({100, 300})
    ->Args({20, 2'000})
    ->Args({20, 5'000})
    ->Args({3, SearchLimits().steps})
    ->Apply(once);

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
