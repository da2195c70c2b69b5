#include "core/games/hoi/expert/expert_bot.h"

#include "core/games/hoi/expert/options.h"

#include <algorithm>

namespace orbat::hoi {
namespace {

constexpr int mostTrials = 32;
constexpr int mostSteps = 400; // For one decision. Only cards that loop come near it.
/// A plan must seem this much better than the standard bot's.
constexpr Chance margin = certainty / 320;

/// How many plans it tries in a step, besides the standard bot's. More than these win no more games.
int trialsFor(Step step) {
    switch (step) {
    case Step::Armament:
        return 16;
    case Step::ReturnCards:
        return 12;
    case Step::ChooseDoctrine:
    case Step::Battle:
        return 8;
    case Step::Commit:
    case Step::Pick:
    case Step::Search:
        return 5;
    case Step::Respond:
    case Step::Discard:
    case Step::Option:
        return 4;
    case Step::Reserves:
    case Step::Prepare:
    case Step::Swap:
        return 3;
    case Step::Fire:
    case Step::PlaceToken:
        return 2;
    case Step::Repair:
    case Step::Draw: // One imagined deal says more about its luck than about the decision.
    case Step::Rearrange:
    case Step::Over:
        break;
    }
    return 0;
}

int trialsFor(Step step, Temper temper) {
    return temper.glimpses > 0 ? std::min(temper.glimpses, mostTrials) : trialsFor(step);
}

/// The expert at work on one decision.
class Deliberation {
public:
    Deliberation(const Insight& insight, const View& view, const Options& options, Random& random, Temper temper,
                 Plan& answer, std::vector<WeighedPlan>* weighed)
        : m_insight(insight), m_view(view), m_options(options), m_random(random), m_misjudgement(temper.misjudgement),
          m_answer(answer), m_weighed(weighed), m_trials(insight, view, random),
          m_trialsLeft(trialsFor(view.step(), temper)) {
        m_insight.standard.plan(m_insight.game.view(m_trials.world(), view.seat()), m_answer);
    }

    [[nodiscard]] int steps() const { return m_trials.steps(); }

    /// Weighs each action with the standard bot's play after it.
    void chooseOne() {
        if (m_view.step() != Step::Draw) // Who attacks or defends is a decision of its own.
            m_answer = only(m_answer[0]);
        m_best = only(m_answer[0]);
        if (!begin(m_trials.tryPlan(m_best).value_or(0)))
            return;
        for (const Action action : m_options.actions())
            weigh(only(action));
    }

    /// Climbs from the standard bot's set, by adding, exchanging and dropping single actions.
    void chooseSet() {
        if (m_answer[0] == Action::mulligan() || !begin(m_trials.tryUsual(m_best)))
            return;
        for (Chance before = m_bar - 1; m_bar > before;) {
            before = m_bar;
            for (const Action action : m_options.actions()) {
                const Chance bar = m_bar;
                tryAdding(action);
                if (m_bar == bar)
                    tryDropping(action);
            }
        }
    }

private:
    static Plan only(Action action) {
        Plan plan;
        plan.push_back(action);
        return plan;
    }

    /// Takes the standard bot's plan as the one to beat. False if the game is as good as won or lost, so that thought
    /// would be wasted.
    bool begin(Chance usual) {
        m_bar = misjudged(usual) + margin;
        m_tried.push_back(m_options.signatureOf(m_best));
        if (m_weighed)
            m_weighed->push_back({m_answer, usual});
        return usual > certainty / 80 && usual < certainty - certainty / 64;
    }

    Chance misjudged(Chance chance) {
        const auto span = static_cast<std::size_t>(m_misjudgement);
        for (const int sign : {1, -1})
            chance += span == 0 ? 0 : sign * static_cast<Chance>(m_random.below(span));
        return chance;
    }

    [[nodiscard]] bool isRequired(Action action) const {
        return action.verb == Verb::Return ||
               (action.verb == Verb::Commit && m_view.battle().forces[m_view.seat()].slots[action.detail].front);
    }

    [[nodiscard]] Plan without(std::size_t index) const {
        Plan plan = m_best;
        plan.eraseAt(index);
        return plan;
    }

    /// What may cut prices comes first, and side cards, which may give resources away, last.
    [[nodiscard]] int orderOf(Action action) const {
        if (action.verb == Verb::Done)
            return 3;
        if (action.verb != Verb::Play && action.verb != Verb::Buy)
            return action.verb == Verb::Use || action.verb == Verb::UseCard ? 0 : 1;
        const CardFacts& card = m_insight.game.facts(action.subject);
        return card.kind == Kind::Hq || card.provides.tech > 0 ? 0 : action.verb == Verb::Buy ? 2 : 1;
    }

    [[nodiscard]] Plan with(Plan plan, Action action) const {
        std::size_t index = plan.size();
        for (plan.push_back(action); index > 0 && orderOf(plan[index - 1]) > orderOf(action); --index)
            plan[index] = plan[index - 1];
        plan[index] = action;
        return plan;
    }

    [[nodiscard]] bool isUsedUp(Action action) const {
        const auto made = std::ranges::count_if(
            m_best, [action](Action other) { return other.verb == action.verb && other.subject == action.subject; });
        if (action.verb == Verb::Play || action.verb == Verb::Return)
            return made >= std::ranges::count(m_view.hand(), action.subject);
        return made > 0 && action.verb != Verb::Buy && action.verb != Verb::Use && action.verb != Verb::UseCard;
    }

    void tryDropping(Action action) {
        if (const Action* found = std::ranges::find(m_best, action); found != m_best.end() && !isRequired(action))
            weigh(without(static_cast<std::size_t>(found - m_best.begin())));
    }

    void tryAdding(Action action) {
        if (m_trialsLeft <= 0 || isUsedUp(action) || m_best.full())
            return;
        if (action.verb == Verb::Commit) {
            Plan plan = m_best;
            Action* rival = std::ranges::find_if(
                plan, [action](Action other) { return other.verb == Verb::Commit && other.detail == action.detail; });
            if (rival == plan.end())
                plan = with(plan, action);
            else
                *rival = action;
            weigh(plan);
        } else if (action.verb == Verb::Return || !weigh(with(m_best, action))) {
            const Chance before = m_bar;
            for (std::size_t index = m_best.size(); m_bar == before && index-- > 0;)
                if (m_best[index] != Action::done())
                    weigh(with(without(index), action));
        }
    }

    /// Keeps a plan if it is the best so far. False if it is illegal.
    bool weigh(const Plan& plan) {
        const std::uint64_t signature = m_options.signatureOf(plan);
        if (m_trialsLeft <= 0 || m_tried.contains(signature))
            return true;
        std::size_t sure = 0;
        const std::optional<Chance> chance = m_trials.tryPlan(plan, &sure);
        if (!chance)
            return false;
        m_trialsLeft = m_trials.steps() < mostSteps ? m_trialsLeft - 1 : 0;
        m_tried.push_back(signature);
        Plan certain = plan;
        while (certain.size() > sure)
            certain.pop_back();
        if (m_weighed)
            m_weighed->push_back({certain, *chance});
        if (const Chance seeming = misjudged(*chance); seeming > m_bar) {
            m_bar = seeming;
            m_best = plan;
            m_answer = certain;
        }
        return true;
    }

    const Insight& m_insight;
    const View& m_view;
    const Options& m_options;
    Random& m_random;
    Chance m_misjudgement;
    Plan& m_answer;
    std::vector<WeighedPlan>* m_weighed;
    Trials m_trials;
    int m_trialsLeft;
    FixedVector<std::uint64_t, mostTrials + 1> m_tried;
    Plan m_best; // In full, while `m_answer` stops where an ability steps in.
    Chance m_bar = 0;
};

} // namespace

int ExpertBot::plan(const View& view, Random& random, Plan& actions, Temper temper,
                    std::vector<WeighedPlan>* weighed) const {
    const Insight& insight = *m_insight;
    const Step step = view.step();
    constexpr int patience = 200; // Actions in a round. More can only be a loop, which the standard bot breaks.
    // Against a goldfish every plan wins, so a chance of winning cannot tell them apart.
    if (trialsFor(step, temper) > 0 && view.actionsInRound() < patience &&
        !insight.game.isGoldfish(opponentOf(view.seat())) &&
        !(step == Step::ChooseDoctrine && view.allows(Action::choose(insight.doctrine)))) {
        if (Options options(view); options.leaveAChoice()) {
            if (temper.glimpses > 0)
                options.shuffle(random);
            Deliberation deliberation(insight, view, options, random, temper, actions, weighed);
            if (takesSet(step))
                deliberation.chooseSet();
            else
                deliberation.chooseOne();
            return deliberation.steps();
        }
    }
    insight.standard.plan(view, actions);
    return 0;
}

} // namespace orbat::hoi
