#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/decks/format.h"
#include "core/games/hoi/basics.h"
#include "core/text/problem.h"

#include <span>
#include <vector>

namespace orbat::hoi {

struct DuelOutcome {
    Condition attacker;
    Condition defender;
    double probability;

    bool operator==(const DuelOutcome&) const = default;
};

/// Every way in which a battle between two ready units can end, the likeliest first. Each acts at the first range in
/// which it has a harmful attack that may hit the other. Abilities that
/// happen by themselves do, and no other is used. Refuses cards that are not units.
Result<std::vector<DuelOutcome>> duel(const Card& attacker, const Card& defender, RuleSet rules,
                                      std::span<const CardSet> sets = {});

} // namespace orbat::hoi
