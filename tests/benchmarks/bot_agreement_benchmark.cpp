// How well the search bot agrees with the standard bot on the starter decks.
// Usage: bot_agreement_benchmark [GAMES_FOR_EACH_PAIRING [SEARCH_STEPS]]

#include "core/lab/runs/simulate.h"
#include "core/lab/studies/series.h"
#include "tests/support/scratch_library.h"
#include "tests/support/starter_field.h"

#include <QCoreApplication>

#include <cmath>
#include <cstdio>
#include <numeric>

using namespace orbat;

namespace {

struct FieldRates {
    std::vector<lab::Share> decks; // Against the rest.
    std::vector<lab::Share> matchups;
};

FieldRates playField(const test::StarterField& field, const lab::Study& study) {
    FieldRates rates{std::vector<lab::Share>(field.decks.size()), {}};
    for (std::size_t first = 1; first < field.decks.size(); ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const lab::Lineup lineup =
                lab::lineupOf(study, field.decks[first], field.decks[second], rates.matchups.size());
            const lab::Pairing pairing = test::must(lab::Pairing::create(*field.cards, field.format, lineup));
            const auto play = [&](std::int64_t index, const Progress& progress, auto* /*moves*/) {
                return pairing.play(index, progress);
            };
            Progress progress;
            const lab::Tally tally = lab::simulate(play, {0, study.games}, 0, progress).value();
            rates.decks[first] += tally.won(0);
            rates.decks[second] += tally.won(1);
            rates.matchups.push_back(tally.won(0));
        }
    }
    return rates;
}

/// Ties share their mean rank. Centred on 0.
std::vector<double> ranksOf(const std::vector<lab::Share>& shares) {
    std::vector<double> ranks;
    for (const lab::Share& own : shares) {
        double rank = 0;
        for (const lab::Share& other : shares)
            rank += int{own.hits > other.hits} - int{own.hits < other.hits};
        ranks.push_back(rank);
    }
    return ranks;
}

double spearman(const std::vector<lab::Share>& first, const std::vector<lab::Share>& second) {
    const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const std::vector<double> a = ranksOf(first);
    const std::vector<double> b = ranksOf(second);
    return dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const test::StarterField field;
    lab::Study study = field.study(std::max(2, QCoreApplication::arguments().value(1, "20").toInt()));
    const FieldRates standard = playField(field, field.study(1000));

    // What perfect agreement would look like with so few games: the standard bot against itself.
    constexpr int repeats = 21;
    std::vector<double> byDecks;
    std::vector<double> byMatchups;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        ++study.seed;
        const FieldRates again = playField(field, study);
        byDecks.push_back(spearman(standard.decks, again.decks));
        byMatchups.push_back(spearman(standard.matchups, again.matchups));
    }
    std::sort(byDecks.begin(), byDecks.end());
    std::sort(byMatchups.begin(), byMatchups.end());

    ++study.seed;
    study.bot = PlayerKind::Search;
    study.searchSteps = QCoreApplication::arguments().value(2, "0").toLongLong();
    const FieldRates search = playField(field, study);
    for (std::size_t deck = 0; deck < field.decks.size(); ++deck) {
        const lab::Estimate rate = search.decks[deck].estimate();
        std::printf("%-22s standard %4.1f %%   search %4.1f %% (%4.1f to %4.1f)\n", field.decks[deck].name.c_str(),
                    100 * standard.decks[deck].estimate().value, 100 * rate.value, 100 * rate.low, 100 * rate.high);
    }
    const auto print = [](const char* what, double found, const std::vector<double>& itself) {
        std::printf("Rank correlation of %s: %.2f. Standard with itself: median %.2f, from %.2f to %.2f.\n", what,
                    found, itself[repeats / 2], itself.front(), itself.back());
    };
    print("decks", spearman(standard.decks, search.decks), byDecks);
    print("matchups", spearman(standard.matchups, search.matchups), byMatchups);
}
