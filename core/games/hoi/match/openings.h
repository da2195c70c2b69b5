#pragma once

#include "core/engine/saved_game.h"
#include "core/text/problem.h"

#include <span>

/// Games that begin in a special way.
namespace orbat::hoi {

/// The same game with one more card for its sandbox to place.
SavedGame withCard(SavedGame game, const Catalogue& catalogue, const CardRef& card);

/// A sandbox that stands at the first seat's first armament, with `card` in its hand unless that is empty.
Result<SavedGame> sandboxOpening(SavedGame game, const Catalogue& catalogue, const CardRef& card);

/// A short game against the standard bot, dealt so that a player who follows every hint fights a battle and wins.
/// The earlier decks are tried first.
Result<SavedGame> guidedGame(const Catalogue& catalogue, Format format, std::span<const Deck> decks);
bool isGuided(const SavedGame& game);

} // namespace orbat::hoi
