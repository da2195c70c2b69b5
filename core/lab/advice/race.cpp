#include "core/lab/advice/race.h"

#include "core/lab/studies/series.h"
#include "core/support/try.h"

#include <numeric>

namespace orbat::lab {
namespace {

/// Each task sets up its own game, so memory does not grow with the number of decks. Beside this many games, the
/// set-up takes little time.
constexpr std::int64_t gamesInTask = 250;

} // namespace

Race::Race(Study study, std::vector<Deck> opponents, Progress& progress)
    : m_study(std::move(study)), m_opponents(std::move(opponents)), m_progress(progress) {}

Result<std::vector<Wins>> Race::play(std::span<const Deck> decks, std::int64_t games) {
    const std::int64_t opponents = std::ssize(m_opponents);
    const std::int64_t pairings = std::max<std::int64_t>(1, std::ssize(decks) * opponents);
    const std::int64_t each = std::max<std::int64_t>(1, games / pairings / 2) * 2; // Even, for both seats.
    const std::int64_t parts = (each + gamesInTask - 1) / gamesInTask;
    const std::int64_t tasks = std::ssize(decks) * opponents * parts;

    std::vector<Wins> wins(decks.size(), Wins(static_cast<std::size_t>(opponents * each)));
    std::vector<Problems> refusals(static_cast<std::size_t>(tasks));
    const auto work = [&](std::size_t /*worker*/, std::int64_t task) {
        const auto deck = static_cast<std::size_t>(task / parts / opponents);
        const auto opponent = static_cast<std::size_t>(task / parts % opponents);
        const auto pairing =
            Pairing::create(*m_study.catalogue, m_study.format,
                            lineupOf(m_study, decks[deck], m_opponents[opponent], m_pairings + opponent));
        if (!pairing) {
            refusals[static_cast<std::size_t>(task)] = pairing.error();
            return;
        }
        const std::int64_t first = task % parts * gamesInTask;
        for (std::int64_t game = first; game < std::min(first + gamesInTask, each); ++game) {
            wins[deck][opponent * static_cast<std::size_t>(each) + static_cast<std::size_t>(game)] =
                pairing->play(game, m_progress).wonBy(0) ? 1 : 0;
            m_progress.advance();
        }
    };
    if (!forEachIndex({0, tasks}, threadCount(m_study.threads), m_progress, work))
        return cancelledFailure();
    for (Problems& problems : refusals)
        if (!problems.empty())
            return fail(std::move(problems));
    m_pairings += m_opponents.size();
    m_played += std::ssize(decks) * opponents * each;
    return wins;
}

Result<std::vector<std::size_t>> Race::best(std::span<const Deck> decks, std::size_t keep, std::int64_t games) {
    const auto halved = [keep](std::size_t count) { return std::min(count, std::max(keep, (count + 1) / 2)); };
    int heats = 1;
    for (std::size_t count = halved(decks.size()); count > keep; count = halved(count))
        ++heats;
    std::vector<std::size_t> running(decks.size());
    std::iota(running.begin(), running.end(), 0);
    std::vector<std::int64_t> scores(decks.size());
    for (int heat = 0; heat < heats && running.size() > 1; ++heat) {
        std::vector<Deck> runners;
        for (const std::size_t deck : running)
            runners.push_back(decks[deck]);
        ORBAT_TRY(const std::vector<Wins> wins, play(runners, games / heats));
        for (std::size_t runner = 0; runner < running.size(); ++runner)
            scores[running[runner]] += winShare(wins[runner]).hits;
        std::stable_sort(running.begin(), running.end(),
                         [&](std::size_t a, std::size_t b) { return scores[a] > scores[b]; });
        running.resize(halved(running.size()));
    }
    return running;
}

Share winShare(const Wins& wins) {
    return {std::count(wins.begin(), wins.end(), 1), std::ssize(wins)};
}

Mean pairedGain(const Wins& changed, const Wins& baseline) {
    Mean gain;
    for (std::size_t game = 0; game < changed.size(); ++game)
        gain.add(changed[game] - baseline[game]);
    return gain;
}

} // namespace orbat::lab
