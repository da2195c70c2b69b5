// Fits the standard bot's weights by self-play on the starter decks, and prints them in the order of `Weights`.
// With 0 steps it fits the coefficients of the search bot's judge instead.
// Usage: bot_tuning_benchmark CARDS_FOLDER [STEPS]

#include "core/bots/play_out.h"
#include "core/games/hoi/bots/search.h"
#include "database/formats/yaml/card_yaml.h"
#include "tests/support/starter_games.h"

#include <bit>
#include <cmath>
#include <cstdio>

namespace {

using namespace orbat;

constexpr std::size_t weightCount = sizeof(hoi::Weights) / sizeof(int);
using Whole = std::array<int, weightCount>;
using Point = std::array<double, weightCount>;

/// Wins less losses of `tried` over pairs of games, each seed played from both seats.
int margin(const hoi::Game& game, const Whole& tried, const Whole& other, int pairs, Random& random) {
    const hoi::StandardBot first(game, hoi::noCard, std::bit_cast<hoi::Weights>(tried));
    const hoi::StandardBot second(game, hoi::noCard, std::bit_cast<hoi::Weights>(other));
    int score = 0;
    for (int pair = 0; pair < pairs; ++pair) {
        const std::uint64_t seed = random.next();
        for (const Seat seat : {Seat{0}, Seat{1}}) {
            hoi::State state = game.start(seed);
            const Outcome outcome =
                seat == 0 ? playOut(game, state, first, second, random) : playOut(game, state, second, first, random);
            score += outcome.winner ? (outcome.winner == seat ? 1 : -1) : 0;
        }
    }
    return score;
}

Whole rounded(const Point& point) {
    Whole whole{};
    for (std::size_t index = 0; index < weightCount; ++index)
        whole[index] = static_cast<int>(std::lround(std::max(0.0, point[index])));
    return whole;
}

/// Simultaneous perturbation: nudge every weight up or down, play the two opposite bots, and lean to the winner.
Whole tune(const std::vector<hoi::Game>& games, const Whole& start, int steps, Random& random) {
    Point point{};
    std::copy(start.begin(), start.end(), point.begin());
    for (int step = 0; step < steps; ++step) {
        Point nudge{};
        Point up{};
        Point down{};
        for (std::size_t index = 0; index < weightCount; ++index) {
            nudge[index] = (1.0 + 0.3 * point[index]) * (random.coin() ? 1 : -1);
            up[index] = point[index] + nudge[index];
            down[index] = point[index] - nudge[index];
        }
        const double rate = 0.009 * (1.15 - static_cast<double>(step) / steps);
        const int score = margin(games[random.below(games.size())], rounded(up), rounded(down), 3, random);
        for (std::size_t index = 0; index < weightCount; ++index)
            point[index] = std::max(0.0, point[index] + rate * score * nudge[index]);
    }
    return rounded(point);
}

/// Logistic regression, with the judge's own curve, from the start of each round to who won.
void fitJudge(const std::vector<hoi::Game>& games, Random& random) {
    using Features = hoi::SearchPolicy::Features;
    std::vector<std::pair<Features, double>> samples;
    for (const hoi::Game& game : games) {
        const hoi::SearchPolicy policy{hoi::StandardBot(game)};
        for (int played = 0; played < 300; ++played) {
            const std::size_t first = samples.size();
            int round = 1;
            hoi::State state = game.start(random.next());
            const Outcome outcome =
                playOut(game, state, policy, policy, random, [&](const hoi::State& now, hoi::Action) {
                    if (now.round > round && round++ < 20)
                        samples.emplace_back(policy.features(game, now, 0), 0);
                });
            for (std::size_t sample = first; sample < samples.size(); ++sample)
                samples[sample].second = outcome.winner ? 1 - *outcome.winner : 0.5;
        }
    }
    Features coefficients{};
    for (double rate = 0.02; rate > 0.0001; rate *= 0.8) {
        random.shuffle(samples);
        for (const auto& [features, won] : samples) {
            const double error = won - hoi::SearchPolicy::chance(features, coefficients);
            for (std::size_t index = 0; index < features.size(); ++index)
                coefficients[index] += rate * error * features[index];
        }
    }
    for (const double coefficient : coefficients)
        std::printf("%.3f, ", coefficient);
    std::puts("");
}

} // namespace

int main(int count, char** arguments) {
    if (count < 2) {
        std::fputs("Usage: bot_tuning_benchmark CARDS_FOLDER [STEPS]\n", stderr);
        return 2;
    }
    const std::vector<hoi::Game> games = test::StarterGames(QString::fromLocal8Bit(arguments[1])).allPairings();
    const auto start = std::bit_cast<Whole>(hoi::Weights());
    Random random(1);
    const int steps = count > 2 ? std::atoi(arguments[2]) : 40'000;
    if (steps == 0) {
        fitJudge(games, random);
        return 0;
    }
    const Whole tuned = tune(games, start, steps, random);
    for (const int weight : tuned)
        std::printf("%d ", weight);
    constexpr int pairs = 40;
    double score = 0;
    for (const hoi::Game& game : games)
        score += margin(game, tuned, start, pairs, random);
    std::printf("\nScore against the present weights: %.3f\n",
                0.5 + score / (4.0 * pairs * static_cast<double>(games.size())));
}
