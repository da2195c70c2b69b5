#pragma once

#include "core/lab/studies/habits.h"

#include <span>

namespace orbat::lab {

/// Whether a deck won, game by game.
using Wins = std::vector<std::uint8_t>;

struct Contender {
    Deck deck{};
    std::optional<Card> standIn{}; // As in a `Lineup`.
};

/// Who plays a heat. Sifting only narrows the candidates down, so where the study's bot is slow the standard bot does
/// it, with many games for each that it was given. Every figure that is reported comes from judging.
enum class Heat : std::uint8_t { Sifting, Judging };

/// Tries decks against fixed opponents, within a study's number of games. Within one call all decks play on the same
/// seeds, so that luck cancels out; no two calls share a seed, so what one call picked by luck gets no credit in the
/// next. A call's `games` are in all, and are shared out evenly.
class Race {
public:
    Race(Study study, std::vector<Deck> opponents, Progress& progress);

    /// For the calls to come.
    void meet(std::vector<Deck> opponents) { m_opponents = std::move(opponents); }
    [[nodiscard]] const Catalogue& cards() const { return *m_study.catalogue; }
    void useCards(CataloguePtr catalogue) { m_study.catalogue = std::move(catalogue); }

    /// A deck that the engine cannot hold wins nothing. With `mostOpponents`, each call meets the next few in turn.
    Result<std::vector<Wins>> play(Heat heat, std::span<const Contender> contenders, std::int64_t games,
                                   std::size_t mostOpponents = SIZE_MAX);
    /// The indexes of all decks, the best first. The worse half drops out after each heat, until `keep` are left.
    Result<std::vector<std::size_t>> rank(Heat heat, std::span<const Deck> decks, std::size_t keep, std::int64_t games);

    using Contrasts = std::vector<Contrast>;
    /// Judges each deck against the first, itself too. If the study has a stream, `soFar` hears of each batch of games.
    Result<Contrasts> contrast(std::span<const Deck> decks, const Habits& habits, std::int64_t games,
                               const std::function<void(const Contrasts&)>& soFar = {});

    /// So many hundredths of the study's games.
    [[nodiscard]] std::int64_t share(int percent) const { return m_study.games * percent / 100; }
    /// Whether so many hundredths are still to be had.
    [[nodiscard]] bool hasLeft(int percent) const {
        return m_played + m_sifted / gamesForEach(Heat::Sifting) + share(percent) <= m_study.games;
    }
    /// How many games a heat really plays for each that it is given.
    [[nodiscard]] std::int64_t gamesForEach(Heat heat) const;
    [[nodiscard]] Method method() const;

private:
    [[nodiscard]] Result<Pairing> pair(Heat heat, const Contender& contender, std::size_t turn) const;

    Study m_study;
    std::vector<Deck> m_opponents;
    Progress& m_progress;
    std::size_t m_turns = 0; // Of opponents, over all calls. Each has its own seeds.
    std::int64_t m_played = 0;
    std::int64_t m_sifted = 0;
};

Share winShare(const Wins& wins);
/// The gain in win rate, game by game.
Mean pairedGain(const Wins& changed, const Wins& baseline);
inline constexpr std::int64_t fewestTellingGames = 100;
/// Whether a mean of enough games is `errors` standard errors above 0, or for a negative number below it.
bool isBeyond(const Mean& gain, double errors);
/// Why more games were played than asked for; empty if they were not.
Message overrunOf(const Method& method);

} // namespace orbat::lab
