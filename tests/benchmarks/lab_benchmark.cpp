#include "core/lab/odds/deck_odds.h"
#include "core/lab/runs/simulate.h"
#include "core/lab/studies/goldfish.h"
#include "core/lab/studies/series.h"
#include "tests/support/scratch_library.h"
#include "tests/support/starter_field.h"

#include <QCoreApplication>

#include <benchmark/benchmark.h>

using namespace orbat;

namespace {

const test::StarterField& starterField() {
    static const test::StarterField field;
    return field;
}

/// Whole games between standard bots, every starter deck against every other, by the number of threads.
void simulation(benchmark::State& state) {
    const test::StarterField& field = starterField();
    std::vector<lab::Pairing> pairings;
    for (std::size_t deck = 1; deck < field.decks.size(); ++deck)
        test::must(lab::addPairings(pairings, field.study(0), field.decks[deck], std::span(field.decks).first(deck)));
    constexpr std::int64_t gamesEach = 500;
    const lab::GamePlayer play = [&](std::int64_t index, const Progress& progress,
                                     std::vector<std::string>* /*moves*/) {
        return pairings[static_cast<std::size_t>(index / gamesEach)].play(index, progress);
    };
    for ([[maybe_unused]] auto run : state) {
        Progress progress;
        benchmark::DoNotOptimize(
            lab::simulate(play, {0, gamesEach * std::ssize(pairings)}, static_cast<int>(state.range(0)), progress));
    }
    state.SetItemsProcessed(state.iterations() * gamesEach * std::ssize(pairings));
}

void goldfishHeadline(benchmark::State& state) {
    lab::Study study = starterField().study(300, usualBot);
    study.threads = 1;
    for ([[maybe_unused]] auto run : state) {
        Progress progress;
        benchmark::DoNotOptimize(test::must(lab::goldfishHeadline(study, starterField().decks.front(), progress)));
    }
}

void openingCurve(benchmark::State& state) {
    const test::StarterField& field = starterField();
    const std::vector<lab::Want> wants{{2, "type:tank"}, {2, "type:infantry"}, {2, "kind:economy"}, {3, "cost<=1"}};
    for ([[maybe_unused]] auto run : state)
        benchmark::DoNotOptimize(test::must(lab::oddsReport(field.decks.front(), *field.cards, wants)));
}

} // namespace

BENCHMARK(simulation)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(goldfishHeadline)->Unit(benchmark::kMillisecond);
BENCHMARK(openingCurve)->Unit(benchmark::kMillisecond);

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
