#pragma once

#include "core/engine/match.h"
#include "core/engine/rulebook.h"

#include <memory>
#include <span>

namespace orbat {

/// All that code written for every game needs of one.
struct KnownGame {
    std::string_view id;
    int rulesVersion;
    Rulebook (*rulebook)();
    /// The match at its first decision.
    Result<std::unique_ptr<Match>> (*start)(const SavedGame& setup);
    bool hasBoard = false; // Or a scenario, in place of decks.
};

/// Hearts of Iron first.
std::span<const KnownGame> knownGames();
std::vector<std::string_view> knownGameIds();
const KnownGame* findGame(std::string_view id);

/// Sets a saved game up and checks it move by move. The match stands after the last.
Result<std::unique_ptr<Match>> openMatch(const SavedGame& game);

} // namespace orbat
