#include "core/lab/advice/race.h"

#include "core/lab/studies/series.h"
#include "core/support/try.h"

#include <numeric>

namespace orbat::lab {
namespace {

/// Each task sets up its own game, so memory does not grow with the number of decks. Beside this many games of the
/// standard bot, the set-up takes little time.
constexpr std::int64_t gamesInTask = 1000;

/// Even, for both seats.
std::int64_t gamesEach(std::int64_t games, std::size_t pairings) {
    return std::max<std::int64_t>(1, games / static_cast<std::int64_t>(std::max<std::size_t>(1, pairings)) / 2) * 2;
}

struct ContrastSums {
    Race::Contrasts each;

    ContrastSums& operator+=(const ContrastSums& other) {
        addEach(each, other.each);
        return *this;
    }
};

} // namespace

Race::Race(Study study, std::vector<Deck> opponents, Progress& progress)
    : m_study(std::move(study)), m_opponents(std::move(opponents)), m_progress(progress) {
    m_progress.start(m_study.games * gamesForEach(Heat::Sifting));
}

std::int64_t Race::gamesForEach(Heat heat) const {
    return heat == Heat::Judging ? 1 : slownessOf(m_study.bot);
}

Method Race::method() const {
    Method method = m_study.method(m_played, Budget::AtMost);
    method.sifted = m_sifted;
    return method;
}

Result<Pairing> Race::pair(Heat heat, const Contender& contender, std::size_t turn) const {
    Lineup lineup = lineupOf(m_study, contender.deck, m_opponents[turn % m_opponents.size()], turn);
    lineup.standIn = contender.standIn;
    if (gamesForEach(heat) > 1)
        lineup.players.fill(PlayerKind::Standard);
    return Pairing::create(*m_study.catalogue, m_study.format, std::move(lineup));
}

Result<std::vector<Wins>> Race::play(Heat heat, std::span<const Contender> contenders, std::int64_t games,
                                     std::size_t mostOpponents) {
    const std::size_t opponents = std::min(m_opponents.size(), mostOpponents);
    const std::int64_t each = gamesEach(games * gamesForEach(heat), contenders.size() * opponents);
    const std::int64_t cost = gamesForEach(Heat::Sifting) / gamesForEach(heat);
    const std::int64_t inTask = gamesInTask / cost;
    const std::int64_t parts = (each + inTask - 1) / inTask;
    const auto pairings = static_cast<std::int64_t>(contenders.size() * opponents);

    std::vector<Wins> wins(contenders.size(), Wins(opponents * static_cast<std::size_t>(each)));
    const auto work = [&](std::size_t /*worker*/, std::int64_t task) {
        const std::size_t contender = static_cast<std::size_t>(task / parts) / opponents;
        const std::size_t opponent = static_cast<std::size_t>(task / parts) % opponents;
        const Result<Pairing> pairing = pair(heat, contenders[contender], m_turns + opponent);
        const std::int64_t first = task % parts * inTask;
        for (std::int64_t game = first; pairing && game < std::min(first + inTask, each); ++game) {
            wins[contender][opponent * static_cast<std::size_t>(each) + static_cast<std::size_t>(game)] =
                pairing->play(game, m_progress).wonBy(0) ? 1 : 0;
            m_progress.advance(cost);
        }
    };
    if (!forEachIndex({0, pairings * parts}, threadCount(m_study.threads), m_progress, work))
        return cancelledFailure();
    m_turns += opponents;
    (gamesForEach(heat) > 1 ? m_sifted : m_played) += pairings * each;
    return wins;
}

Result<std::vector<std::size_t>> Race::rank(Heat heat, std::span<const Deck> decks, std::size_t keep,
                                            std::int64_t games) {
    const auto halved = [keep](std::size_t count) { return std::min(count, std::max(keep, (count + 1) / 2)); };
    int heats = 1;
    for (std::size_t count = halved(decks.size()); count > keep; count = halved(count))
        ++heats;
    std::vector<std::size_t> order(decks.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::int64_t> scores(decks.size());
    for (std::span running(order); heats > 0 && running.size() > 1; running = running.first(halved(running.size()))) {
        std::vector<Contender> runners;
        for (const std::size_t deck : running)
            runners.push_back({decks[deck]});
        const std::int64_t inHeat = games / heats--;
        games -= inHeat;
        ORBAT_TRY(const std::vector<Wins> wins, play(heat, runners, inHeat));
        for (std::size_t runner = 0; runner < running.size(); ++runner)
            scores[running[runner]] += winShare(wins[runner]).hits;
        std::ranges::stable_sort(running, [&](std::size_t a, std::size_t b) { return scores[a] > scores[b]; });
    }
    return order;
}

Result<Race::Contrasts> Race::contrast(std::span<const Deck> decks, const Habits& habits, std::int64_t games,
                                       const std::function<void(const Contrasts&)>& soFar) {
    const std::int64_t opponents = std::ssize(m_opponents);
    std::vector<std::vector<Pairing>> pairings(m_opponents.size());
    for (std::vector<Pairing>& against : pairings) {
        for (const Deck& deck : decks) {
            ORBAT_TRY(Pairing pairing, pair(Heat::Judging, {deck}, m_turns));
            against.push_back(std::move(pairing));
        }
        ++m_turns;
    }
    const ContrastSums zero{Contrasts(decks.size())};
    const auto add = [&](ContrastSums& sums, std::int64_t number) {
        std::vector<Conduct> conducts;
        for (const Pairing& pairing : pairings[static_cast<std::size_t>(number % opponents)])
            pairing.watch(number / opponents, m_progress,
                          [&](const Watched& game) { conducts.push_back(habits.observe(game)); });
        for (std::size_t deck = 0; deck < conducts.size(); ++deck)
            sums.each[deck].add(conducts.front(), conducts[deck]);
        m_progress.advance(std::ssize(decks) * gamesForEach(Heat::Sifting) - 1); // `sumOver` counts one.
    };
    ContrastSums sums = zero;
    const std::int64_t each = gamesEach(games, decks.size() * m_opponents.size());
    for (GameRange wave = nextWave(m_study, 0, each); wave.size() > 0; wave = nextWave(m_study, wave.end, each)) {
        const auto more =
            sumOver({wave.begin * opponents, wave.end * opponents}, m_study.threads, m_progress, zero, add);
        if (!more)
            return cancelledFailure();
        sums += *more;
        m_played += wave.size() * opponents * std::ssize(decks);
        if (soFar && wave.end < each)
            soFar(sums.each);
    }
    return std::move(sums.each);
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

bool isBeyond(const Mean& gain, double errors) {
    const double mark = errors * gain.standardError();
    return gain.count >= fewestTellingGames && (errors > 0 ? gain.value() > mark : gain.value() < mark);
}

Message overrunOf(const Method& method) {
    if (method.games <= method.asked)
        return {};
    return msg("Lab", "It took %1 games, not %2: each card that is tried must meet each opponent in both seats.")
        .arg(method.games)
        .arg(method.asked);
}

} // namespace orbat::lab
