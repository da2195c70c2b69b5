#pragma once

#include "core/engine/match_of.h"
#include "core/games/hoi/game.h"

namespace orbat::hoi {

using CardMatch = MatchOf<Game>;

/// A game not yet begun. A goldfish's deck is left empty.
SavedGame newGame(const Catalogue& catalogue, const Format& format, std::array<Deck, 2> decks,
                  std::array<PlayerKind, 2> players, std::uint64_t seed);

/// The match at its first decision. The round cap holds only between bots (10.5).
Result<std::unique_ptr<Match>> startMatch(const SavedGame& setup);

Sketch sketchOf(const Game& game, const View& view);

} // namespace orbat::hoi
