#pragma once

#include "core/lab/studies/habits.h"

#include <span>

namespace orbat::lab {

struct Comparison {
    Contrast all{}; // Against every opponent.
    Message why{};
    Report report{};
};

/// Plays two decks against the same opponents on the same seeds, dealing alike the cards that they share.
Result<Comparison> compareDecks(const Study& study, const Deck& first, const Deck& second,
                                std::span<const Deck> opponents, Progress& progress);

} // namespace orbat::lab
