#include "core/lab/studies/matchups.h"

#include "core/lab/studies/card_use.h"
#include "core/lab/studies/defeats.h"
#include "core/lab/studies/series.h"
#include "core/support/try.h"

namespace orbat::lab {
namespace {

constexpr double evenOdds = 0.5;
constexpr double fairMargin = 0.05;

struct MatchSums {
    Series series;
    std::array<Share, 2> wonGoingFirst;  // By side.
    std::array<Share, 2> wonGoingSecond; // By side.
    Mean initiative;                     // 1 for a game won by whoever went first, -1 for one lost, 0 if undecided.

    void add(const Watched& game) {
        series.add(game.played);
        const bool firstWon = game.played.wonBy(game.wentFirst);
        const bool secondWon = game.played.wonBy(1 - game.wentFirst);
        wonGoingFirst[game.wentFirst].add(firstWon);
        wonGoingSecond[1 - game.wentFirst].add(secondWon);
        initiative.add(int{firstWon} - int{secondWon});
    }

    MatchSums& operator+=(const MatchSums& other) {
        series += other.series;
        for (std::size_t side = 0; side < 2; ++side) {
            wonGoingFirst[side] += other.wonGoingFirst[side];
            wonGoingSecond[side] += other.wonGoingSecond[side];
        }
        initiative += other.initiative;
        return *this;
    }
};

struct DeckSums {
    MatchSums match;
    Defeats defeats;
    UseSums uses;

    DeckSums& operator+=(const DeckSums& other) {
        match += other.match;
        defeats += other.defeats;
        uses += other.uses;
        return *this;
    }
};

/// Games against several opponents, from one deck's side.
struct Record {
    Share won;
    Share lost;
    Share decided;
    Mean rounds;
    Share wonGoingFirst;
    Share wonGoingSecond;

    void add(const MatchSums& sums, std::size_t side) {
        const Tally& tally = sums.series.tally();
        won += tally.won(side);
        lost += tally.won(1 - side);
        decided += tally.decided();
        rounds += tally.rounds;
        wonGoingFirst += sums.wonGoingFirst[side];
        wonGoingSecond += sums.wonGoingSecond[side];
    }

    [[nodiscard]] std::vector<Cell> cells(Message name) const {
        const bool comparable = wonGoingFirst.trials > 0 && wonGoingSecond.trials > 0;
        const Cell goingFirst = comparable ? Cell(difference(wonGoingFirst, wonGoingSecond)) : Cell();
        return {std::move(name), won.estimate(), lost.estimate(), decided.estimate(), amountCell(rounds), goingFirst};
    }
};

std::vector<Column> recordColumns(Column first) {
    return {std::move(first),
            {"win_rate", msg("Lab", "Wins"), Unit::Share, evenOdds, true},
            {"loss_rate", msg("Lab", "Losses"), Unit::Share},
            {"decided", msg("Lab", "Decided"), Unit::Share},
            {"rounds", msg("Lab", "Rounds"), Unit::Number},
            {"going_first", msg("Lab", "Going first"), Unit::Gain}};
}

Message goingFirstNote() {
    return msg("Lab", "“Going first” is how much more often the deck wins when it starts with the initiative.");
}

Section cardsOfDeck(const Deck& deck, const Catalogue& catalogue, const UseSums& sums) {
    std::vector<UseRow> rows;
    for (std::size_t entry = 0; entry < deck.main.size(); ++entry) {
        const EntrySums& use = sums.entries[0][entry];
        rows.push_back({catalogue.find(deck.main[entry].card), deck.main[entry].count, use, use.effect()});
    }
    return useSection({"copies", msg("Lab", "Copies"), Unit::Count}, rows);
}

Report wordDeck(const Study& study, std::span<const Pairing> pairings, std::span<const DeckSums> sums) {
    const Deck& deck = pairings.front().lineup().decks[0];
    Defeats defeats;
    UseSums uses;
    Section section{"matchups", msg("Lab", "Matchups"), goingFirstNote(), Plot::Intervals,
                    recordColumns({"opponent", msg("Lab", "Opponent")})};
    Record all;
    std::array<std::vector<Message>, 3> verdicts; // Opponents that the deck is ahead of, behind, and even with.
    for (std::size_t which = 0; which < pairings.size(); ++which) {
        const Message name = Message::verbatim(pairings[which].lineup().decks[1].name);
        Record record;
        const MatchSums& match = sums[which].match;
        record.add(match, 0);
        all.add(match, 0);
        defeats += sums[which].defeats;
        uses += sums[which].uses;
        section.rows.push_back({.cells = record.cells(name), .replays = {match.series.replays(pairings[which])}});
        const Estimate wins = Share{record.won.hits, record.decided.hits}.estimate();
        verdicts[wins.clearlyAbove(evenOdds) ? 0 : wins.clearlyBelow(evenOdds) ? 1 : 2].push_back(name);
    }
    if (pairings.size() > 1)
        section.rows.push_back({all.cells(msg("Lab", "All opponents"))});

    Report report{"matchups", msg("Lab", "Matchups of %1").arg(deck.name), study.method(all.won.trials)};
    const Message failing = defeats.commonest();
    report.answer = (failing.empty() ? msg("Lab", "%1 wins %2 of its games.")
                                     : msg("Lab", "%1 wins %2 of its games, and most often falls short because %3."))
                        .arg(deck.name)
                        .arg(withInterval(all.won.estimate()))
                        .arg(failing);
    std::array wordings{msg("Lab", "Ahead of: %1."), msg("Lab", "Behind: %1."), msg("Lab", "Too close to tell: %1.")};
    for (std::size_t verdict = 0; verdict < verdicts.size(); ++verdict)
        if (!verdicts[verdict].empty())
            report.findings.push_back(std::move(wordings[verdict]).arg(Message::joined(verdicts[verdict])));
    report.sections = {defeats.section(pairings, all.won.trials), std::move(section),
                       cardsOfDeck(deck, *study.catalogue, uses)};
    return report;
}

/// From the standings, the best deck first.
Message fairnessOf(const Section& standings) {
    const auto name = [](const Row& row) { return std::get<Message>(row.cells[0]); };
    const auto rate = [](const Row& row) { return std::get<Estimate>(row.cells[1]); };
    const Row& best = standings.rows.front();
    const Row& worst = standings.rows.back();
    const bool uneven =
        rate(best).clearlyAbove(evenOdds + fairMargin) || rate(worst).clearlyBelow(evenOdds - fairMargin);
    return (uneven ? msg("Lab", "These decks are not even: %1 wins %2 of its games, and %3 only %4.")
                   : msg("Lab", "No deck is clearly outside 45 to 55 %: %1 wins most, with %2, and %3 least, with %4."))
        .arg(name(best))
        .arg(inPercent(rate(best).value))
        .arg(name(worst))
        .arg(inPercent(rate(worst).value));
}

/// Pairings run (0, 0), (1, 0), (1, 1), (2, 0) and so on.
std::size_t pairingOf(std::size_t a, std::size_t b) {
    return std::max(a, b) * (std::max(a, b) + 1) / 2 + std::min(a, b);
}

Report wordField(const Study& study, std::span<const Deck> decks, std::span<const Pairing> pairings,
                 std::span<const MatchSums> sums) {
    const Column deckColumn{"deck", msg("Lab", "Deck")};
    Section map{"heat_map",
                msg("Lab", "All against all"),
                msg("Lab", "How often the deck of the row wins."),
                Plot::HeatMap,
                {deckColumn}};
    Section standings{"standings", msg("Lab", "Against the other decks"), goingFirstNote(), Plot::Intervals,
                      recordColumns(deckColumn)};
    standings.columns.push_back({"mirror_decided", msg("Lab", "Decided in the mirror"), Unit::Share});
    for (std::size_t own = 0; own < decks.size(); ++own) {
        const Message name = Message::verbatim(decks[own].name);
        map.columns.push_back({"against_" + std::to_string(own + 1), name, Unit::Share, evenOdds});
        Row& row = map.rows.emplace_back(Row{.cells = {name}, .replays = {Replays{}}});
        Record record;
        for (std::size_t other = 0; other < decks.size(); ++other) {
            const std::size_t which = pairingOf(own, other);
            const std::size_t side = own >= other ? 0 : 1;
            row.cells.push_back(own == other ? Cell() : Cell(sums[which].series.tally().won(side).estimate()));
            row.replays.push_back(sums[which].series.replays(pairings[which], side));
            if (own != other)
                record.add(sums[which], side);
        }
        standings.rows.push_back({record.cells(name)});
        standings.rows.back().cells.emplace_back(sums[pairingOf(own, own)].series.tally().decided().estimate());
    }
    sortRows(standings, 1);

    Record all;
    Mean initiative;
    for (const MatchSums& pairing : sums) {
        all.add(pairing, 0);
        initiative += pairing.initiative;
    }
    Section overall{.key = "overall",
                    .title = msg("Lab", "All games"),
                    .columns = {{"games", msg("Lab", "Games"), Unit::Count},
                                standings.columns[3],
                                standings.columns[4],
                                standings.columns[5]},
                    .rows = {{{static_cast<double>(all.won.trials), all.decided.estimate(), amountCell(all.rounds),
                               cellOf(initiative)}}}};
    const Message answer = fairnessOf(standings);
    return {.kind = "field",
            .title = msg("Lab", "The field"),
            .method = study.method(all.won.trials),
            .sections = {std::move(map), std::move(standings), std::move(overall)},
            .answer = answer};
}

} // namespace

Result<> checkField(std::span<const Deck> decks, std::size_t fewest) {
    if (decks.size() < fewest || decks.size() > mostFieldDecks)
        return fail(msg("Lab", "Choose from %1 to %2 decks.").arg(fewest).arg(mostFieldDecks));
    return {};
}

Result<Report> deckReport(const Study& study, const Deck& deck, std::span<const Deck> opponents, Progress& progress) {
    ORBAT_TRY(const std::vector<Pairing> pairings, pairWithEach(study, deck, opponents));
    const auto add = [&](DeckSums& sums, std::size_t which, std::int64_t index) {
        pairings[which].watch(index, progress, [&](const Watched& game) {
            sums.match.add(game);
            sums.defeats.add(game, index * std::ssize(pairings) + static_cast<std::int64_t>(which));
            sums.uses.add(game);
        });
    };
    return gather(study, unplayedIn(pairings), std::vector<DeckSums>(pairings.size()), progress, add,
                  [&](const std::vector<DeckSums>& sums) { return wordDeck(study, pairings, sums); });
}

Result<Report> cardReport(const Study& study, const Deck& deck, std::span<const Deck> opponents, Progress& progress) {
    ORBAT_TRY(Report report, deckReport(study, deck, opponents, progress));
    report.kind = "cards";
    report.title = msg("Lab", "Cards of %1").arg(deck.name);
    report.findings.clear();
    std::erase_if(report.sections, [](const Section& section) { return section.key != "cards"; });
    return report;
}

Result<Report> fieldReport(const Study& study, std::span<const Deck> decks, Progress& progress) {
    ORBAT_CHECK(checkField(decks, 2));
    std::vector<Pairing> pairings;
    for (std::size_t first = 0; first < decks.size(); ++first)
        ORBAT_CHECK(addPairings(pairings, study, decks[first], decks.first(first + 1)));
    const auto add = [&](MatchSums& sums, std::size_t which, std::int64_t index) {
        pairings[which].watch(index, progress, [&](const Watched& game) { sums.add(game); });
    };
    return gather(study, unplayedIn(pairings), std::vector<MatchSums>(pairings.size()), progress, add,
                  [&](const std::vector<MatchSums>& sums) { return wordField(study, decks, pairings, sums); });
}

} // namespace orbat::lab
