// How soon the advice for each starter deck comes, and how much of its gain remains when the search bot plays.
// Usage: advice_benchmark [SEARCH_GAMES_FOR_EACH_PAIRING [SEARCH_STEPS [ADVICE_GAMES]]]

#include "core/lab/advice/advisor.h"
#include "core/lab/studies/comparison.h"
#include "core/lab/studies/series.h"
#include "tests/support/starter_field.h"

#include <QCoreApplication>

#include <cmath>
#include <cstdio>
#include <ctime>

using namespace orbat;

namespace {

double cpuSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

/// Of independent estimates.
struct Total {
    double value = 0;
    double squaredMargin = 0;

    void add(const lab::Estimate& part) {
        value += part.value;
        squaredMargin += part.margin() * part.margin();
    }
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const test::StarterField field;
    const std::int64_t adviceGames = QCoreApplication::arguments().value(3).toLongLong();
    Progress progress;
    Total advised;
    Total remaining;
    for (std::uint64_t seed = lab::defaultSeed; const Deck& deck : field.decks) {
        lab::Study study = field.study(adviceGames > 0 ? adviceGames : lab::defaultAdviceGames, usualBot);
        const double start = cpuSeconds();
        std::optional<double> first;
        study.stream = [&](const lab::Report& report) {
            if (!first && !report.proposals.empty())
                first = cpuSeconds() - start;
        };
        const lab::Counsel counsel = test::must(lab::advise(study, deck, field.decks, {}, progress));
        std::printf("%s: first advice after %.1f s of CPU time, confirmed after %.1f s\n", deck.name.c_str(),
                    first.value_or(NAN), cpuSeconds() - start);
        for (const lab::Swap& swap : counsel.swaps)
            std::printf("  %s: %+.1f. %s\n", swap.describe().english().c_str(), 100 * swap.gain.value,
                        swap.why.english().c_str());
        if (counsel.swaps.empty())
            continue;

        study = field.study(std::max(2, QCoreApplication::arguments().value(1, "50").toInt()), PlayerKind::Search);
        study.searchSteps = QCoreApplication::arguments().value(2, "0").toLongLong();
        study.seed = ++seed;
        const lab::Contrast search = test::must(lab::compareDecks(study, deck, counsel.improved(),
                                                                  lab::opponentsOf(deck, field.decks), progress))
                                         .all;
        const lab::Estimate gain = counsel.jointGain.value_or(counsel.swaps.front().gain);
        const lab::Estimate left = search.gain.estimate();
        advised.add(gain);
        remaining.add(left);
        std::printf("  expert wins %.1f %% and gains %+.1f ± %.1f; search wins %.1f %% and gains %+.1f ± %.1f\n",
                    100 * counsel.winRate.value, 100 * gain.value, 100 * gain.margin(),
                    100 * search.before.estimate().value, 100 * left.value, 100 * left.margin());
        std::fflush(stdout);
    }
    // The interval of a ratio, by the delta method.
    const double share = remaining.value / advised.value;
    const double margin = std::sqrt(remaining.squaredMargin + share * share * advised.squaredMargin) / advised.value;
    std::printf("Of %.1f points advised, %.1f remain: %.0f %% (%.0f to %.0f).\n", 100 * advised.value,
                100 * remaining.value, 100 * share, 100 * (share - margin), 100 * (share + margin));
}
