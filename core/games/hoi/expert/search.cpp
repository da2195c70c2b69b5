#include "core/games/hoi/expert/search.h"

#include "core/bots/race.h"

namespace orbat::hoi {
namespace {

/// The favourite, then the best of the others.
std::vector<Plan> shortlist(const Plan& favourite, std::vector<WeighedPlan> weighed) {
    constexpr std::size_t longest = 4;
    constexpr Chance hopeless = certainty / 12; // So far behind the best.
    std::ranges::stable_sort(weighed, std::greater(), &WeighedPlan::chance);
    std::vector<Plan> plans{favourite};
    for (const auto& [plan, chance] : weighed)
        if (plans.size() < longest && chance > weighed[0].chance - hopeless && std::ranges::count(plans, plan) == 0)
            plans.push_back(plan);
    return plans;
}

/// The mean of the judgements on the way is less noisy than the last alone.
double chanceAfter(const Plan& plan, Trials& trials) {
    constexpr int roundsAhead = 2;
    int sum = trials.tryPlan(plan).value_or(0);
    for (int round = 0; round < roundsAhead; ++round)
        sum += trials.playAnotherRound();
    return static_cast<double>(sum) / ((roundsAhead + 1) * certainty);
}

} // namespace

void search(const ExpertBot& expert, const View& view, Random& random, std::int64_t steps, const Progress& stop,
            Plan& actions) {
    std::vector<WeighedPlan> weighed;
    steps -= expert.plan(view, random, actions, {}, &weighed);
    if (steps <= 0)
        return;
    const std::vector<Plan> plans = shortlist(actions, std::move(weighed));
    actions = plans[race(plans.size(), steps, stop, [&](std::span<Runner> runners) {
        Trials trials(expert.insight(), view, random);
        for (Runner& runner : runners)
            runner.chance = chanceAfter(plans[runner.option], trials);
        return trials.steps();
    })];
}

} // namespace orbat::hoi
