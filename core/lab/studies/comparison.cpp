#include "core/lab/studies/comparison.h"

#include "core/decks/deck_diff.h"
#include "core/lab/studies/alignment.h"
#include "core/lab/studies/series.h"
#include "core/support/try.h"

namespace orbat::lab {
namespace {

struct ComparedSums {
    Contrast contrast;
    Series second;

    ComparedSums& operator+=(const ComparedSums& other) {
        contrast += other.contrast;
        second += other.second;
        return *this;
    }
};

Message verdictOn(const Mean& gain, const Message& first, const Message& second) {
    const Estimate found = gain.estimate();
    if (gain.count < 2 || !(found.clearlyAbove(0) || found.clearlyBelow(0)))
        return msg("Lab", "These games do not tell %1 and %2 apart.").arg(first).arg(second);
    const bool better = found.value > 0;
    return msg("Lab", "%1 wins %2 more often than %3 (%4 to %5).")
        .arg(better ? second : first)
        .arg(inPoints(found.value))
        .arg(better ? first : second)
        .arg(inTenths(100 * (better ? found.low : found.high)))
        .arg(inTenths(100 * (better ? found.high : found.low)));
}

Section differingCards(const Deck& first, const Deck& second) {
    Section section{.key = "cards",
                    .title = msg("Lab", "Cards that differ"),
                    .columns = {{"card", msg("Lab", "Card")},
                                {"first", Message::verbatim(first.name), Unit::Count},
                                {"second", Message::verbatim(second.name), Unit::Count}}};
    for (const DeckDifference& change : diffDecks(first, second))
        if (change.pile == PileKind::Main)
            section.rows.push_back({{Message::verbatim(change.card.name), static_cast<double>(change.before),
                                     static_cast<double>(change.after)},
                                    change.card.card});
    return section;
}

} // namespace

Result<Comparison> compareDecks(const Study& study, const Deck& first, const Deck& second,
                                std::span<const Deck> opponents, Progress& progress) {
    Deck aligned = second;
    // A deck too large to play is refused below, without being laid out card by card first.
    if (std::cmp_less_equal(std::max(countCards(first.main), countCards(second.main)), hoi::capacity::deck))
        aligned.main = alignedWith(second.main, first.main);
    ORBAT_TRY(const std::vector<Pairing> before, pairWithEach(study, first, opponents));
    ORBAT_TRY(const std::vector<Pairing> after, pairWithEach(study, aligned, opponents));
    const Habits habits(*study.catalogue, std::array{first, second});
    UnplayedCards unplayed = unplayedIn(before);
    unplayed.add(after.front().cards());

    const auto add = [&](ComparedSums& sums, std::size_t which, std::int64_t index) {
        Conduct old;
        before[which].watch(index, progress, [&](const Watched& game) { old = habits.observe(game); });
        after[which].watch(index, progress, [&](const Watched& game) {
            sums.contrast.add(old, habits.observe(game));
            sums.second.add(game.played);
        });
    };
    const std::array names{Message::verbatim(first.name), Message::verbatim(second.name)};
    Comparison comparison;
    const auto word = [&](const std::vector<ComparedSums>& sums) {
        Section rates{.key = "opponents",
                      .title = msg("Lab", "Wins against each opponent"),
                      .note = msg("Lab", "The replays are those of %1.").arg(names[1]),
                      .plot = Plot::Intervals,
                      .columns = {{"opponent", msg("Lab", "Opponent")},
                                  {"first", names[0], Unit::Share},
                                  {"second", names[1], Unit::Share},
                                  {"gain", msg("Lab", "Gain"), Unit::Gain, 0.0, true}}};
        const auto cellsOf = [](Message name, const Contrast& contrast) {
            return std::vector<Cell>{std::move(name), contrast.before.estimate(), contrast.after.estimate(),
                                     cellOf(contrast.gain)};
        };
        Contrast& all = comparison.all = {};
        for (std::size_t which = 0; which < sums.size(); ++which) {
            all += sums[which].contrast;
            rates.rows.push_back({.cells = cellsOf(Message::verbatim(opponents[which].name), sums[which].contrast),
                                  .replays = {sums[which].second.replays(after[which])}});
        }
        if (sums.size() > 1)
            rates.rows.push_back({cellsOf(msg("Lab", "All opponents"), all)});
        comparison.why = habits.explain(all);
        Report report{.kind = "comparison",
                      .title = msg("Lab", "%1 and %2 compared").arg(names[0]).arg(names[1]),
                      .method = study.method(2 * all.gain.count),
                      .sections = {rates, habits.section(all, names[0], names[1]), differingCards(first, second)},
                      .answer = verdictOn(all.gain, names[0], names[1])};
        if (standingOf(cellOf(all.gain), rates.columns.back()) != 0)
            report.findings.push_back(comparison.why);
        std::erase_if(report.sections, [](const Section& section) { return section.rows.empty(); });
        return report;
    };
    ORBAT_TRY(comparison.report,
              gather(study, unplayed, std::vector<ComparedSums>(opponents.size()), progress, add, word));
    return comparison;
}

} // namespace orbat::lab
