#pragma once

#include "core/lab/studies/study.h"

#include <span>

namespace orbat::lab {

/// How often each card of a deck is drawn, played and stranded, and its effect on winning.
///
/// The effect compares games in which a card was among the ten dealt with games in which it was not. The deal is pure
/// chance, so this is a fair trial; "drawn at any time" would credit every card with the long games.
Result<Report> cardReport(const Study& study, const Deck& deck, std::span<const Deck> opponents, Progress& progress);

/// The same effect for each card of a set, over all decks of `field` that hold it, and which cards stand out.
/// Cards that are in no deck are tried in one of their faction.
Result<Report> setReport(const Study& study, const std::string& set, std::span<const Deck> field, Progress& progress);

/// The decks that hold a card, with the card as it was `before` and as the catalogue has it, on the same seeds.
Result<Report> editReport(const Study& study, const Card& before, std::span<const Deck> field, Progress& progress);

} // namespace orbat::lab
