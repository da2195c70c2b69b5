#include "core/lab/studies/goldfish.h"

#include "core/cards/editing/unplayed.h"
#include "core/decks/known_cards.h"
#include "core/games/hoi/statistics.h"
#include "core/lab/studies/series.h"
#include "core/support/try.h"

namespace orbat::lab {
namespace {

constexpr std::array spentResources{Resource::Factory, Resource::Infrastructure, Resource::Supply};

struct RoundSums {
    std::int64_t firstAttacks = 0;
    std::array<Mean, spentResources.size()> used{};
    std::array<Mean, spentResources.size()> wasted{};

    RoundSums& operator+=(const RoundSums& other) {
        firstAttacks += other.firstAttacks;
        for (std::size_t resource = 0; resource < used.size(); ++resource) {
            used[resource] += other.used[resource];
            wasted[resource] += other.wasted[resource];
        }
        return *this;
    }
};

struct GoldfishSums {
    Series series;
    Mean victoryRound;
    Mean firstAttack;
    std::vector<RoundSums> rounds; // From round 1.

    void add(const Watched& game) {
        const hoi::SeatStatistics& own = *game.statistics[0];
        series.add(game.played);
        if (game.played.wonBy(0))
            victoryRound.add(game.played.outcome.rounds);
        rounds.resize(std::max({rounds.size(), own.rounds.size(), static_cast<std::size_t>(own.firstAttack)}));
        if (own.firstAttack > 0) {
            firstAttack.add(own.firstAttack);
            ++rounds[static_cast<std::size_t>(own.firstAttack) - 1].firstAttacks;
        }
        for (std::size_t round = 0; round < own.rounds.size(); ++round) {
            const hoi::RoundSummary& summary = own.rounds[round];
            for (std::size_t i = 0; i < spentResources.size(); ++i) {
                rounds[round].used[i].add(summary.owned[spentResources[i]] - summary.unspent[spentResources[i]]);
                rounds[round].wasted[i].add(summary.unspent[spentResources[i]]);
            }
        }
    }

    GoldfishSums& operator+=(const GoldfishSums& other) {
        series += other.series;
        victoryRound += other.victoryRound;
        firstAttack += other.firstAttack;
        addEach(rounds, other.rounds);
        return *this;
    }

    /// The rounds that at least one game in a hundred reached; later ones would be all noise.
    [[nodiscard]] std::size_t commonRounds() const {
        const auto rare = [this](const RoundSums& round) { return round.used[0].count * 100 < series.tally().games(); };
        return static_cast<std::size_t>(std::find_if(rounds.begin(), rounds.end(), rare) - rounds.begin());
    }
};

Section paceSection(const GoldfishSums& sums, const Pairing& pairing) {
    return {.key = "pace",
            .title = msg("Lab", "Pace"),
            .columns = {{"deck", msg("Lab", "Deck")},
                        {"finished", msg("Lab", "Reaches V-Day"), Unit::Share},
                        {"v_day_round", msg("Lab", "V-Day round"), Unit::Number},
                        {"first_attack_round", msg("Lab", "First attack"), Unit::Number}},
            .rows = {{.cells = {Message::verbatim(pairing.lineup().decks[0].name), sums.series.tally().won().estimate(),
                                amountCell(sums.victoryRound), amountCell(sums.firstAttack)},
                      .replays = {sums.series.replays(pairing)}}}};
}

Section spreadSection(const GoldfishSums& sums) {
    Section section{.key = "spread",
                    .title = msg("Lab", "When it happens"),
                    .plot = Plot::Bars,
                    .columns = {{"round", msg("Lab", "Round"), Unit::Count},
                                {"first_attack", msg("Lab", "First attack"), Unit::Share, {}, true},
                                {"v_day", msg("Lab", "V-Day"), Unit::Share, {}, true}}};
    const std::int64_t games = sums.series.tally().games();
    for (std::size_t round = 1; round <= sums.commonRounds(); ++round)
        section.rows.push_back(
            {{static_cast<double>(round), Share{sums.rounds[round - 1].firstAttacks, games}.estimate(),
              Share{sums.series.wonIn(static_cast<int>(round)), games}.estimate()}});
    return section;
}

Section resourceSection(const GoldfishSums& sums) {
    Section section{.key = "resources",
                    .title = msg("Lab", "Resources by round"),
                    .note = msg("Lab", "Means over the games that lasted so long."),
                    .plot = Plot::Lines,
                    .columns = {{"round", msg("Lab", "Round"), Unit::Count},
                                {"factory_used", msg("Lab", "Factories used"), Unit::Number, {}, true},
                                {"factory_wasted", msg("Lab", "Factories wasted"), Unit::Number, {}, true},
                                {"infrastructure_used", msg("Lab", "Infrastructure used"), Unit::Number, {}, true},
                                {"infrastructure_wasted", msg("Lab", "Infrastructure wasted"), Unit::Number, {}, true},
                                {"supply_used", msg("Lab", "Supply used"), Unit::Number},
                                {"supply_wasted", msg("Lab", "Supply wasted"), Unit::Number}}};
    constexpr std::int64_t fewestGames = 20; // Fewer give intervals that swamp the chart.
    for (std::size_t round = 0; round < sums.commonRounds() &&
                                sums.rounds[round].used[0].count >= std::min(fewestGames, sums.series.tally().games());
         ++round) {
        Row& row = section.rows.emplace_back(Row{{static_cast<double>(round + 1)}});
        for (std::size_t i = 0; i < spentResources.size(); ++i) {
            row.cells.push_back(amountCell(sums.rounds[round].used[i]));
            row.cells.push_back(amountCell(sums.rounds[round].wasted[i]));
        }
    }
    return section;
}

/// The first pairing lets the bot choose; each of the others forces one doctrine.
void addDoctrines(Report& report, const Study& study, std::span<const Pairing> pairings,
                  std::span<const GoldfishSums> sums) {
    const auto rounds = [&](std::size_t which) { return sums[which].series.tally().rounds.estimate(); };
    const auto doctrine = [&](std::size_t which) -> const Card& {
        return *study.catalogue->find(pairings[which].lineup().doctrine);
    };
    std::vector<std::size_t> order;
    for (std::size_t which = 1; which < pairings.size(); ++which)
        order.push_back(which);
    if (order.empty())
        return;
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return rounds(a).value < rounds(b).value; });

    Section section{.key = "doctrines",
                    .title = msg("Lab", "Starting doctrine"),
                    .note = msg("Lab", "A game without a V-Day counts with its whole length."),
                    .columns = {{"doctrine", msg("Lab", "Doctrine")},
                                {"rounds", msg("Lab", "Rounds"), Unit::Number},
                                {"finished", msg("Lab", "Reaches V-Day"), Unit::Share}}};
    std::vector<std::size_t> judged = order;
    std::erase_if(judged, [&](std::size_t which) { return !playsAsWritten(doctrine(which), study.catalogue->sets()); });
    for (const std::size_t which : order) {
        section.rows.push_back({{Message::verbatim(doctrine(which).name), amountCell(sums[which].series.tally().rounds),
                                 sums[which].series.tally().won().estimate()},
                                pairings[which].lineup().doctrine,
                                {sums[which].series.replays(pairings[which])}});
    }
    std::vector<Message> fastest;
    for (const std::size_t which : judged) {
        if (sums[which].series.tally().games() < 2 ||
            !difference(rounds(which), rounds(judged.front())).clearlyAbove(0))
            fastest.push_back(Message::verbatim(doctrine(which).name));
    }
    report.sections.insert(report.sections.begin() + 1, std::move(section));
    if (judged.size() > 1)
        report.findings.push_back((fastest.size() == 1
                                       ? msg("Lab", "The fastest starting doctrine is %1.")
                                       : msg("Lab", "The fastest starting doctrines, too close to tell apart: %1."))
                                      .arg(Message::joined(fastest)));
}

Message paceOf(const Deck& deck, const GoldfishSums& sums) {
    if (sums.victoryRound.count == 0)
        return msg("Lab", "%1 never reaches V-Day, even unopposed.").arg(deck.name);
    const Share won = sums.series.tally().won();
    return (won.hits == won.trials
                ? msg("Lab", "Unopposed, %1 reaches V-Day in round %2 on average.")
                : msg("Lab", "Unopposed, %1 reaches V-Day in %3 of its games, in round %2 on average."))
        .arg(deck.name)
        .arg(inTenths(sums.victoryRound.value()))
        .arg(inPercent(won.estimate().value));
}

} // namespace

Result<GoldfishHeadline> goldfishHeadline(const Study& study, const Deck& deck, Progress& progress) {
    ORBAT_TRY(const Pairing pairing, Pairing::create(*study.catalogue, study.format, goldfishLineup(study, deck, 0)));
    progress.start(study.games);
    const auto sums =
        sumOver({0, study.games}, study.threads, progress, GoldfishSums{}, [&](GoldfishSums& sum, std::int64_t index) {
            pairing.watch(index, progress, [&](const Watched& game) { sum.add(game); });
        });
    if (!sums)
        return cancelledFailure();
    return GoldfishHeadline{sums->series.tally().won(), sums->victoryRound, sums->firstAttack,
                            unplayedIn({&pairing, 1})};
}

Result<Report> goldfishReport(const Study& study, const Deck& deck, Progress& progress) {
    std::vector<CardRef> doctrines{CardRef{}};
    if (study.bot != PlayerKind::Random)
        for (const KnownCard& known : knownCards(deck.main, *study.catalogue))
            if (known.card->kind == Kind::Doctrine)
                doctrines.push_back(known.card->ref());
    std::vector<Pairing> pairings;
    for (const CardRef& doctrine : doctrines) {
        Lineup lineup = goldfishLineup(study, deck, pairings.size());
        lineup.doctrine = doctrine;
        ORBAT_TRY(Pairing pairing, Pairing::create(*study.catalogue, study.format, std::move(lineup)));
        pairings.push_back(std::move(pairing));
    }
    const auto add = [&](GoldfishSums& sum, std::size_t which, std::int64_t index) {
        pairings[which].watch(index, progress, [&](const Watched& game) { sum.add(game); });
    };
    return gather(study, unplayedIn({pairings.data(), 1}), std::vector<GoldfishSums>(pairings.size()), progress, add,
                  [&](const std::vector<GoldfishSums>& sums) {
                      Report report{.kind = "goldfish",
                                    .title = msg("Lab", "%1 against a goldfish").arg(deck.name),
                                    .method = study.method(sums[0].series.tally().games() * std::ssize(sums)),
                                    .sections = {paceSection(sums[0], pairings[0]), spreadSection(sums[0]),
                                                 resourceSection(sums[0])},
                                    .answer = paceOf(deck, sums[0])};
                      addDoctrines(report, study, pairings, sums);
                      return report;
                  });
}

} // namespace orbat::lab
