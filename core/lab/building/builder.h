#pragma once

#include "core/lab/studies/study.h"

#include <span>

namespace orbat::lab {

inline constexpr std::int64_t defaultBuildGames = 18'000;

struct BuiltDeck {
    Deck deck{};
    Estimate winRate{};
    Message style{}; // How it wins.
};

struct Build {
    std::vector<BuiltDeck> decks{}; // One for each style, the best first.
    Report report{};
};

/// Those that have a card, by id. They point into the catalogue.
std::vector<std::string_view> factionsOf(const Catalogue& catalogue);

/// Reads "Tiger I" or "4 Tiger I". Without a number the count is 0, which leaves it to `buildDecks`.
Result<DeckEntry> parseLock(const Catalogue& catalogue, std::string_view text);

/// Finds strong legal decks of a faction that hold at least the `locked` copies, in about `study.games` games. It
/// copies nothing from `field`, and adds no card that does not play as written.
Result<Build> buildDecks(const Study& study, const std::string& faction, const Pile& locked,
                         std::span<const Deck> field, Progress& progress);

} // namespace orbat::lab
