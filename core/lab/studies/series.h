#pragma once

#include "core/lab/runs/parallel.h"
#include "core/lab/studies/pairing.h"

#include <algorithm>
#include <map>
#include <span>

namespace orbat::lab {

/// Games of some sort, with enough kept to name one of median length. They add up exactly, in any order.
class GamesByLength {
public:
    void add(int rounds, std::int64_t game) { add(rounds, {1, game}); }
    GamesByLength& operator+=(const GamesByLength& other);

    [[nodiscard]] std::int64_t count() const { return m_count; }
    [[nodiscard]] std::int64_t countOf(int rounds) const;
    [[nodiscard]] std::optional<std::int64_t> typical() const;

private:
    struct Games {
        std::int64_t count = 0;
        std::int64_t first = 0;
    };

    void add(int rounds, const Games& more);

    std::map<int, Games> m_byRounds;
    std::int64_t m_count = 0;
};

/// The games of one pairing, with enough kept to find a typical one again.
class Series {
public:
    void add(const Played& game);
    Series& operator+=(const Series& other);

    [[nodiscard]] const Tally& tally() const { return m_tally; }
    /// How many games the first side won in that round.
    [[nodiscard]] std::int64_t wonIn(int round) const { return m_byWinner[0].countOf(round); }
    /// The examples, as `side` sees them, are games of median length.
    [[nodiscard]] Replays replays(const Pairing& pairing, std::size_t side = 0) const;

private:
    Tally m_tally;
    std::array<GamesByLength, 3> m_byWinner; // Games won by side 0, by side 1, and by neither.
};

/// The study's bot on both sides. Pairings of different `number` share no seeds, so their games can be pooled.
Lineup lineupOf(const Study& study, const Deck& first, const Deck& second, std::size_t number);
Lineup goldfishLineup(const Study& study, const Deck& deck, std::size_t number);

/// Appends a pairing of `deck` with each opponent.
Result<> addPairings(std::vector<Pairing>& pairings, const Study& study, const Deck& deck,
                     std::span<const Deck> opponents);
/// The same as a list of its own, which is never empty.
Result<std::vector<Pairing>> pairWithEach(const Study& study, const Deck& deck, std::span<const Deck> opponents);

/// The decks other than `deck`; itself if there are none.
std::vector<Deck> opponentsOf(const Deck& deck, std::span<const Deck> field);

/// The games to play after the first `done` of `games`, before results are shown again.
GameRange nextWave(const Study& study, std::int64_t done, std::int64_t games);

/// Calls `add(sum, which, game)` for `study.games` games of each of `sums`, and returns the report `word(sums)`.
/// If the study has a stream, it also gets a report after each batch of games. The final report is the same.
template <class Sum, class Add, class Word>
Result<Report> gather(const Study& study, const UnplayedCards& unplayed, std::vector<Sum> sums, Progress& progress,
                      const Add& add, const Word& word) {
    const auto reportSoFar = [&] {
        Report report = word(std::as_const(sums));
        report.setUnplayed(unplayed);
        return report;
    };
    const std::vector<Sum> zeros = sums;
    progress.start(study.games * std::ssize(sums));
    for (std::int64_t done = 0; done < study.games;) {
        const GameRange range = nextWave(study, done, study.games);
        for (std::size_t which = 0; which < sums.size(); ++which) {
            const auto more = sumOver(range, study.threads, progress, zeros[which],
                                      [&](Sum& sum, std::int64_t game) { add(sum, which, game); });
            if (!more)
                return cancelledFailure();
            sums[which] += *more;
        }
        done = range.end;
        if (study.stream && done < study.games)
            study.stream(reportSoFar());
    }
    return reportSoFar();
}

/// Adds lists of sums item by item; the shorter counts as ending in zeros.
template <class Sum>
void addEach(std::vector<Sum>& sums, const std::vector<Sum>& more) {
    sums.resize(std::max(sums.size(), more.size()));
    for (std::size_t i = 0; i < more.size(); ++i)
        sums[i] += more[i];
}

} // namespace orbat::lab
