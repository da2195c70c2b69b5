#pragma once

#include "core/games/hoi/bots/appraisal.h"

#include <algorithm>

namespace orbat::hoi {

/// What each condition costs a typical unit.
inline constexpr decltype(CardAppraisal::loss) typicalLosses{0, 12, 26, 42, 72};

/// The worth of one effect on an ordinary occasion, for the player whom it reaches.
int benefitOf(const EffectFacts& effect, const Weights& weights);
/// The same for one unit that a lasting effect reaches.
int benefitForOne(const EffectFacts& effect);
/// How many times in sixteen an ability happens while its card is in play.
int frequencyOf(const AbilityFacts& ability, Kind kind);

/// The worth of some instructions to their owner. `ofEffect` takes an `EffectId`, and `chanceOf` gives the sixteenths
/// in which a requirement holds. Each player takes the option that is best for them.
template <class OfEffect, class ChanceOf>
int worthOf(const AbilityTables& tables, std::size_t begin, std::size_t end, OfEffect ofEffect, ChanceOf chanceOf) {
    int points = 0;
    for (std::size_t next = begin; next < end;) {
        const Instruction& instruction = tables.instructions[next];
        const auto ofBranch = [&](const Branch& branch) {
            return worthOf(tables, branch.begin, branch.end, ofEffect, chanceOf);
        };
        next = instruction.branches.empty() ? next + 1 : instruction.after;
        if (instruction.code == Instruction::Code::Do) {
            points += ofEffect(instruction.effect);
        } else if (instruction.code == Instruction::Code::If || instruction.code == Instruction::Code::Coin) {
            const int chance = instruction.code == Instruction::Code::Coin ? 8 : chanceOf(instruction.requirement);
            points += (chance > 0 ? share(ofBranch(instruction.branches[0]), chance) : 0) +
                      (chance < 16 ? share(ofBranch(instruction.branches[1]), 16 - chance) : 0);
        } else if (!instruction.branches.empty()) {
            const int sign = instruction.actor == Side::Own ? 1 : -1;
            int best = sign * ofBranch(instruction.branches[0]);
            for (std::size_t option = 1; option < instruction.branches.size(); ++option)
                best = std::max(best, sign * ofBranch(instruction.branches[option]));
            points += sign * best;
        }
    }
    return points;
}

} // namespace orbat::hoi
