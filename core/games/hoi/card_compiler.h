#pragma once

#include "core/engine/saved_game.h"
#include "core/games/hoi/card_facts.h"
#include "core/text/problem.h"

#include <span>
#include <vector>

namespace orbat::hoi {

struct CompiledCards {
    std::vector<CardFacts> facts; // By `CardId`, with an empty card for `noCard`.
    AbilityTables tables;
};

/// For cards that have passed `checkValues`.
Result<CompiledCards> compileCards(const CardSetup& setup);

/// What some different cards take of `engineLimits`.
struct Demands {
    std::size_t lastingEffects = 0;
    std::size_t limitedAbilities = 0;
    std::size_t unitEffects = 0;
};
Demands demandsOf(const CompiledCards& compiled, std::span<const CardId> cards);

} // namespace orbat::hoi
