#include "core/lab/studies/series.h"

#include "core/support/try.h"

namespace orbat::lab {

void GamesByLength::add(int rounds, const Games& more) {
    Games& games = m_byRounds[rounds];
    games.first = games.count == 0 ? more.first : std::min(games.first, more.first);
    games.count += more.count;
    m_count += more.count;
}

GamesByLength& GamesByLength::operator+=(const GamesByLength& other) {
    for (const auto& [rounds, games] : other.m_byRounds)
        add(rounds, games);
    return *this;
}

std::int64_t GamesByLength::countOf(int rounds) const {
    const auto found = m_byRounds.find(rounds);
    return found == m_byRounds.end() ? 0 : found->second.count;
}

std::optional<std::int64_t> GamesByLength::typical() const {
    std::int64_t passed = 0;
    for (const auto& entry : m_byRounds)
        if (passed += entry.second.count; 2 * passed >= m_count)
            return entry.second.first;
    return std::nullopt;
}

void Series::add(const Played& game) {
    m_tally.add(game);
    m_byWinner[game.wonBy(0) ? 0 : game.wonBy(1) ? 1 : 2].add(game.outcome.rounds, game.index);
}

Series& Series::operator+=(const Series& other) {
    m_tally += other.m_tally;
    for (std::size_t winner = 0; winner < m_byWinner.size(); ++winner)
        m_byWinner[winner] += other.m_byWinner[winner];
    return *this;
}

Replays Series::replays(const Pairing& pairing, std::size_t side) const {
    Replays replays{m_tally.games(),
                    [pairing](std::int64_t game, const Progress& progress) { return pairing.record(game, progress); }};
    const auto addTypical = [&](Message title, const GamesByLength& games) {
        if (const std::optional<std::int64_t> game = games.typical())
            replays.examples.push_back({std::move(title), *game});
    };
    addTypical(msg("Lab", "A typical loss"), m_byWinner[1 - side]);
    addTypical(msg("Lab", "A typical win"), m_byWinner[side]);
    addTypical(msg("Lab", "A typical undecided game"), m_byWinner[2]);
    return replays;
}

GameRange nextWave(const Study& study, std::int64_t done, std::int64_t games) {
    const std::int64_t first = typeOf(study.bot).slow ? 2 : 20;
    return {done, study.stream ? std::min(games, done + std::clamp(done, first, std::max(first, games / 20))) : games};
}

Lineup lineupOf(const Study& study, const Deck& first, const Deck& second, std::size_t number) {
    // The first pairing keeps the study's seed, so that a plain simulation plays the same games.
    return {{first, second},
            {study.bot, study.bot},
            number == 0 ? study.seed : deriveSeed(~study.seed, number),
            study.searchSteps};
}

Lineup goldfishLineup(const Study& study, const Deck& deck, std::size_t number) {
    Lineup lineup = lineupOf(study, deck, {}, number);
    lineup.players[1] = PlayerKind::Goldfish;
    return lineup;
}

Result<> addPairings(std::vector<Pairing>& pairings, const Study& study, const Deck& deck,
                     std::span<const Deck> opponents) {
    for (const Deck& opponent : opponents) {
        ORBAT_TRY(Pairing pairing,
                  Pairing::create(*study.catalogue, study.format, lineupOf(study, deck, opponent, pairings.size())));
        pairings.push_back(std::move(pairing));
    }
    return {};
}

Result<std::vector<Pairing>> pairWithEach(const Study& study, const Deck& deck, std::span<const Deck> opponents) {
    if (opponents.empty())
        return fail(msg("Lab", "Choose at least one opponent."));
    std::vector<Pairing> pairings;
    ORBAT_CHECK(addPairings(pairings, study, deck, opponents));
    return pairings;
}

std::vector<Deck> opponentsOf(const Deck& deck, std::span<const Deck> field) {
    std::vector<Deck> others;
    std::copy_if(field.begin(), field.end(), std::back_inserter(others),
                 [&](const Deck& other) { return other != deck; });
    if (others.empty())
        others.push_back(deck);
    return others;
}

} // namespace orbat::lab
