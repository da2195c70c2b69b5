#pragma once

#include "core/lab/studies/study.h"

#include <span>

namespace orbat::lab {

inline constexpr std::size_t mostFieldDecks = 32;

/// One deck against each of the others: whom it beats, how it loses, and what each of its cards does.
Result<Report> deckReport(const Study& study, const Deck& deck, std::span<const Deck> opponents, Progress& progress);
/// Only the last of those.
Result<Report> cardReport(const Study& study, const Deck& deck, std::span<const Deck> opponents, Progress& progress);

/// All against all, mirror matches too: the heat map, and each deck against the rest.
Result<Report> fieldReport(const Study& study, std::span<const Deck> decks, Progress& progress);

/// Refuses too few or too many decks for all against all.
Result<> checkField(std::span<const Deck> decks, std::size_t fewest);

} // namespace orbat::lab
