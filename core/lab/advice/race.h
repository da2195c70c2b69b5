#pragma once

#include "core/lab/studies/study.h"

#include <span>

namespace orbat::lab {

/// Whether a deck won, game by game.
using Wins = std::vector<std::uint8_t>;

/// Tries versions of a deck against fixed opponents. Within one call all versions play on the same seeds, so that luck
/// cancels out; no two calls share a seed, so what one call picked by luck gets no credit in the next.
class Race {
public:
    Race(Study study, std::vector<Deck> opponents, Progress& progress);

    /// About `games` games in all, shared out evenly.
    Result<std::vector<Wins>> play(std::span<const Deck> decks, std::int64_t games);
    /// The indexes of the best `keep` decks, the best first. The worse half drops out after each heat.
    Result<std::vector<std::size_t>> best(std::span<const Deck> decks, std::size_t keep, std::int64_t games);

    [[nodiscard]] std::int64_t gamesPlayed() const { return m_played; }

private:
    Study m_study;
    std::vector<Deck> m_opponents;
    Progress& m_progress;
    std::size_t m_pairings = 0;
    std::int64_t m_played = 0;
};

Share winShare(const Wins& wins);
/// The gain in win rate, game by game.
Mean pairedGain(const Wins& changed, const Wins& baseline);

} // namespace orbat::lab
