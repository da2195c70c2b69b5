#pragma once

#include "core/engine/saved_game.h"
#include "core/text/problem.h"

#include <span>
#include <string>
#include <vector>

namespace orbat {

/// Brings a game of earlier rules to the present version: it gets each ruling that has changed since. Any other game
/// stays as it is.
void migrateRules(SavedGame& game);

/// As saved games spell them.
std::vector<std::string> spellRulings(const OldRulings& rulings);
/// Refuses a ruling that the game never had.
Result<OldRulings> parseRulings(std::string_view game, std::span<const std::string> words);

} // namespace orbat
