#include "database/formats/yaml/card_yaml.h"
#include "tests/support/card_text.h"
#include "tests/support/random_cards.h"

#include <benchmark/benchmark.h>

namespace {

using namespace orbat;

/// Written a card at a time, so that the peak memory of the process is that of reading.
std::string setFile(std::int64_t cards) {
    test::RandomCards random(1);
    std::string text = "cards:";
    for (std::int64_t i = 0; i < cards; ++i) {
        const std::string file = test::cardYaml({}, std::vector{random.next()});
        text += file.substr(file.find("cards:") + std::string_view("cards:").size());
    }
    return text;
}

void readSet(benchmark::State& state) {
    const std::string text = setFile(state.range(0));
    for ([[maybe_unused]] const auto run : state) {
        if (!readCardYaml(text, "random.yaml"))
            state.SkipWithError("The set was refused.");
    }
    state.counters["MB"] = static_cast<double>(text.size()) / 1e6;
}

} // namespace

BENCHMARK(readSet)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_MAIN();
