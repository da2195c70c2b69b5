#pragma once

#include "core/engine/bot.h"
#include "core/games/hoi/bots/weights.h"
#include "core/games/hoi/game.h"

#include <memory>

namespace orbat::hoi {

struct Appraisal;

/// Actions that can be applied one after the other.
using Plan = PlanOf<Action>;

/// Builds an economy, deploys for its doctrines and weighs each battle. It knows no card by name, uses no chance and
/// keeps nothing between decisions, so it can take over any position of the game that it was made for, on any thread.
class StandardBot {
public:
    using Plan = hoi::Plan;

    /// Starts with `doctrine` if its deck has it (2.2), and otherwise with the one that it likes best.
    explicit StandardBot(const Game& game, CardId doctrine = noCard, const Weights& weights = {});

    /// Its next actions, at least one: up to the end of the step, or to one whose result it wants to see first.
    /// The lab and hosts play whole plans: that is several times faster than asking for each action.
    void plan(const View& view, Plan& actions) const;
    Action choose(const View& view, std::span<const Action> legal, Random& random) const;

    [[nodiscard]] const Appraisal& appraisal() const { return *m_appraisal; }

private:
    void planStep(const View& view, Plan& actions) const;

    std::shared_ptr<const Appraisal> m_appraisal;
    CardId m_doctrine;
};

} // namespace orbat::hoi
