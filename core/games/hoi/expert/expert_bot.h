#pragma once

#include "core/games/hoi/expert/trials.h"

#include <memory>
#include <vector>

namespace orbat::hoi {

/// How the expert falls short of its best, as people do.
struct Temper {
    /// Each option seems up to this much better or worse than it is. So small mistakes are common and gross ones rare.
    Chance misjudgement = 0;
    /// If not 0, it thinks of so many other plans, at random, in steps of every kind.
    int glimpses = 0;
};

struct WeighedPlan {
    Plan plan;
    Chance chance = 0;
};

/// Starts from what the standard bot would do, tries other plans in an imagined world, and takes the one whose result
/// its network likes best. It keeps nothing between decisions, so it can take over any position, on any thread.
class ExpertBot {
public:
    using Plan = hoi::Plan;

    /// Starts with `doctrine` if its deck has it. `game` and `network` must outlive it.
    explicit ExpertBot(const Game& game, CardId doctrine = noCard, const Network& network = Network::trained())
        : m_insight(std::make_shared<const Insight>(game, doctrine, network)) {}

    /// Its next actions, at least one. Returns the steps that it took. `weighed` gets all the plans that it tried.
    int plan(const View& view, Random& random, Plan& actions, Temper temper = {},
             std::vector<WeighedPlan>* weighed = nullptr) const;

    [[nodiscard]] const Insight& insight() const { return *m_insight; }

private:
    std::shared_ptr<const Insight> m_insight;
};

} // namespace orbat::hoi
