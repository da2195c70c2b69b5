#pragma once

#include "core/games/hoi/card_facts.h"
#include "core/text/problem.h"

#include <vector>

namespace orbat::hoi {

struct CompiledCards {
    std::vector<CardFacts> facts; // By `CardId`, with a blank for `noCard`.
    std::vector<EffectFacts> effects;
};

/// For cards that pass `checkValues`.
Result<CompiledCards> compileCards(const std::vector<Card>& cards);

} // namespace orbat::hoi
