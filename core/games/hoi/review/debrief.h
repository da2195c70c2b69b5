#pragma once

#include "core/games/hoi/game.h"
#include "core/support/progress.h"

#include <vector>

namespace orbat::hoi {

/// One decision of a player: all their actions in one step, or a single one where each is a choice of its own.
struct ReviewedDecision {
    std::size_t position = 0; // The moves made before it.
    int round = 0;
    double chance = 0; // Of winning, with what was played.
    double cost = 0;   // What the better move would have added to that; 0 if none is clearly better.
    Message played{};
    Message better{};
};

struct Debrief {
    std::vector<ReviewedDecision> decisions; // In the order of the game.

    /// Those that cost anything, the dearest first.
    [[nodiscard]] std::vector<ReviewedDecision> costliest(std::size_t most) const;
};

/// A position at which the player decided, and what they did from there until the step ended or another was asked.
struct DecisionMade {
    std::size_t position;
    State state;
    std::vector<Action> actions;
};

/// Whether a decision goes on with the player's next action in the same step.
bool continuesDecision(const DecisionMade& decision, const State& now);

/// Judges decisions by what the player could know: each is tried against the expert's other plans in deals that fit
/// the player's view, and never in the true one. Its work is bounded, so a longer game gets fewer deals.
Debrief debrief(const Game& game, std::span<const DecisionMade> decisions, Progress& progress);

} // namespace orbat::hoi
