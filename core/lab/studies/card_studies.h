#pragma once

#include "core/lab/studies/study.h"

#include <span>

namespace orbat::lab {

/// The effect on winning of each card of a set, over all decks of `field` that hold it, and which cards stand out.
/// Cards that are in no deck are tried in one of their faction.
Result<Report> setReport(const Study& study, const std::string& set, std::span<const Deck> field, Progress& progress);

/// The decks that hold a card, with the card as it was `before` and as the catalogue has it, on the same seeds.
Result<Report> editReport(const Study& study, const Card& before, std::span<const Deck> field, Progress& progress);

} // namespace orbat::lab
