#include "core/games/hoi/review/debrief.h"

#include "core/games/hoi/expert/expert_bot.h"
#include "core/games/hoi/expert/options.h"
#include "core/games/hoi/expert/trials.h"

#include <cmath>
#include <numeric>

namespace orbat::hoi {
namespace {

constexpr int dealsInAll = 6000;
constexpr int mostDeals = 60; // For one decision, in each of its two passes.
constexpr std::size_t mostRivals = 4;

/// None if the plan is illegal in this deal. The mean of the judgements on the way is less noisy than the last alone.
std::optional<double> chanceInDeal(const Plan& plan, Trials& trials) {
    const std::optional<Chance> first = trials.tryPlan(plan);
    if (!first)
        return std::nullopt;
    const Chance second = trials.playAnotherRound();
    return (*first + second + trials.playAnotherRound()) / (3.0 * certainty);
}

class Judge {
public:
    Judge(const ExpertBot& expert, const DecisionMade& made, int deals)
        : m_expert(expert), m_game(expert.insight().game), m_made(made),
          m_view(m_game.view(made.state, made.state.toAct)), m_deals(deals), m_random(made.position) {
        for (const Action action : made.actions)
            if (!m_played.full())
                m_played.push_back(action);
    }

    /// The best rival is picked in some deals and measured in others, or luck would pass for a mistake.
    ReviewedDecision judge() {
        std::vector<Plan> plans = rivals();
        plans.insert(plans.begin(), m_played);
        std::vector<double> means;
        for (const std::vector<double>& chances : tryAll(plans))
            means.push_back(meanOf(chances));
        ReviewedDecision result{.position = m_made.position, .round = m_view.round(), .chance = means[0]};
        const auto best = static_cast<std::size_t>(std::ranges::max_element(means) - means.begin());
        if (best == 0)
            return result;
        std::vector<std::vector<double>> again = tryAll({m_played, plans[best]});
        std::ranges::transform(again[1], again[0], again[1].begin(), std::minus());
        const double gain = meanOf(again[1]);
        double squares = 0;
        for (const double each : again[1])
            squares += (each - gain) * (each - gain);
        if (gain > std::max(0.005, 2 * std::sqrt(squares) / m_deals)) {
            result.cost = gain;
            result.played = worded(m_played, plans[best]);
            result.better = worded(plans[best], m_played);
        }
        return result;
    }

private:
    static double meanOf(const std::vector<double>& values) {
        return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    }

    std::vector<Plan> rivals() {
        Plan favourite;
        std::vector<WeighedPlan> weighed;
        m_expert.plan(m_view, m_random, favourite, {}, &weighed);
        std::ranges::stable_sort(weighed, std::greater(), &WeighedPlan::chance);
        weighed.insert(weighed.begin(), {favourite});
        const Options options(m_view);
        if (!takesSet(m_view.step())) { // Also where the expert goes by rule of thumb.
            for (const Action action : options.actions())
                weighed.emplace_back().plan.push_back(action);
        }
        std::vector<std::uint64_t> known{options.signatureOf(m_played)};
        std::vector<Plan> plans;
        for (WeighedPlan& each : weighed) {
            while (!takesSet(m_view.step()) && each.plan.size() > 1)
                each.plan.pop_back();
            const std::uint64_t signature = options.signatureOf(each.plan);
            if (plans.size() < mostRivals && !each.plan.empty() && std::ranges::count(known, signature) == 0) {
                known.push_back(signature);
                plans.push_back(each.plan);
            }
        }
        return plans;
    }

    /// By plan, then by deal. A rival that is illegal in a deal counts as the plan that was played.
    std::vector<std::vector<double>> tryAll(const std::vector<Plan>& plans) {
        std::vector<std::vector<double>> chances(plans.size());
        for (int deal = 0; deal < m_deals; ++deal) {
            Trials trials(m_expert.insight(), m_view, m_random);
            Plan usual;
            const std::optional<double> own = chanceInDeal(plans[0], trials);
            chances[0].push_back(own ? *own : static_cast<double>(trials.tryUsual(usual)) / certainty);
            for (std::size_t plan = 1; plan < plans.size(); ++plan)
                chances[plan].push_back(chanceInDeal(plans[plan], trials).value_or(chances[0].back()));
        }
        return chances;
    }

    /// Only where it differs from the other plan.
    Message worded(const Plan& plan, Plan other) {
        std::vector<Message> parts;
        State state = m_game.imagine(m_view, m_random);
        for (const Action action : plan) {
            if (state.step != m_view.step() || !m_game.isLegal(state, action))
                break;
            if (const Action* shared = std::ranges::find(other, action); shared != other.end())
                other.eraseAt(static_cast<std::size_t>(shared - other.begin()));
            else if (action != Action::done())
                parts.push_back(m_game.describe(m_game.view(state, m_view.seat()), action));
            m_game.apply(state, action);
        }
        return parts.empty() ? m_game.describe(m_view, Action::done()) : Message::joined(std::move(parts), "; ");
    }

    const ExpertBot& m_expert;
    const Game& m_game;
    const DecisionMade& m_made;
    View m_view;
    int m_deals;
    Random m_random;
    Plan m_played;
};

} // namespace

bool continuesDecision(const DecisionMade& decision, const State& now) {
    return takesSet(now.step) && now.step == decision.state.step && now.round == decision.state.round && !now.upset &&
           !Game::endsStep(decision.actions.back());
}

std::vector<ReviewedDecision> Debrief::costliest(std::size_t most) const {
    std::vector<ReviewedDecision> costly;
    std::ranges::copy_if(decisions, std::back_inserter(costly),
                         [](const ReviewedDecision& each) { return each.cost > 0; });
    std::ranges::stable_sort(costly, std::greater(), &ReviewedDecision::cost);
    costly.resize(std::min(most, costly.size()));
    return costly;
}

Debrief debrief(const Game& game, std::span<const DecisionMade> decisions, Progress& progress) {
    const ExpertBot expert(game);
    const int deals = std::clamp(dealsInAll / std::max(1, static_cast<int>(decisions.size())), 4, mostDeals);
    Debrief result;
    progress.start(std::ssize(decisions));
    for (const DecisionMade& decision : decisions) {
        if (progress.cancelled())
            break;
        result.decisions.push_back(Judge(expert, decision, deals).judge());
        progress.advance();
    }
    return result;
}

} // namespace orbat::hoi
