#include "core/lab/studies/series.h"

#include "core/support/try.h"

namespace orbat::lab {

void Series::Games::add(const Games& more) {
    first = count == 0 ? more.first : std::min(first, more.first);
    count += more.count;
}

void Series::add(const Played& game) {
    m_tally.add(game);
    m_byWinner[game.wonBy(0) ? 0 : game.wonBy(1) ? 1 : 2][game.outcome.rounds].add({1, game.index});
}

Series& Series::operator+=(const Series& other) {
    m_tally += other.m_tally;
    for (std::size_t winner = 0; winner < m_byWinner.size(); ++winner)
        for (const auto& [rounds, games] : other.m_byWinner[winner])
            m_byWinner[winner][rounds].add(games);
    return *this;
}

std::int64_t Series::wonIn(int round) const {
    const auto found = m_byWinner[0].find(round);
    return found == m_byWinner[0].end() ? 0 : found->second.count;
}

Replays Series::replays(const Pairing& pairing, std::size_t side) const {
    Replays replays{m_tally.games(),
                    [pairing](std::int64_t game, const Progress& progress) { return pairing.record(game, progress); }};
    const auto addTypical = [&](Message title, const ByLength& lengths, std::int64_t count) {
        std::int64_t passed = 0;
        for (const auto& entry : lengths) {
            passed += entry.second.count;
            if (2 * passed >= count) {
                replays.examples.push_back({std::move(title), entry.second.first});
                return;
            }
        }
    };
    addTypical(msg("Lab", "A typical loss"), m_byWinner[1 - side], m_tally.wins[1 - side]);
    addTypical(msg("Lab", "A typical win"), m_byWinner[side], m_tally.wins[side]);
    addTypical(msg("Lab", "A typical undecided game"), m_byWinner[2], m_tally.draws + m_tally.capped);
    return replays;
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
