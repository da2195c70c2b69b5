#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/format.h"
#include "core/lab/reports/report.h"

#include <algorithm>

namespace orbat::lab {

inline constexpr std::uint64_t defaultSeed = 1;
inline constexpr std::int64_t mostStudyGames = 100'000'000;
inline constexpr std::int64_t defaultPairingGames = 500;

/// Roughly how many games the standard bot plays in the time that a bot takes for one.
constexpr std::int64_t slownessOf(PlayerKind bot) {
    return bot == PlayerKind::Search ? 500 : bot == PlayerKind::Standard || bot == PlayerKind::Random ? 1 : 20;
}

/// The games to play by default with a bot, where the expert bot plays `games`.
constexpr std::int64_t usualGames(std::int64_t games, PlayerKind bot) {
    return std::min(4 * games, games * slownessOf(PlayerKind::Expert) / slownessOf(bot));
}

/// How a question is to be measured. The answer depends on all of it but `threads` and `stream`.
struct Study {
    CataloguePtr catalogue{};
    Format format{};
    PlayerKind bot = usualBot;
    std::int64_t games = defaultPairingGames; // For each pairing of decks; where candidates race, the most in all.
    std::uint64_t seed = defaultSeed;
    int threads = 0;              // 0 for every core.
    std::int64_t searchSteps = 0; // For one decision of the search bot; 0 for as many as at the table.
    ReportStream stream{};

    [[nodiscard]] Method method(std::int64_t played, Budget budget = Budget::ForEachPairing) const {
        return {bot, played, seed, format.id, searchSteps, games, budget};
    }
};

} // namespace orbat::lab
