#pragma once

#include "core/games/hoi/expert/expert_bot.h"
#include "tests/training/learner.h"

namespace orbat::training {

/// What some games have taught.
struct Lessons {
    std::vector<Sample> samples;
    std::vector<Contrast> contrasts;
};

struct Method {
    bool quick = false;     // The standard bot plays, which gives many games for a start.
    bool contrasts = false; // They need a network that is good for something.
    float lambda = 1;       // How much of a target comes from beyond the next position.
};

/// Plays the expert against itself, with some blunders so that it also learns about what it would not have done.
class SelfPlay {
public:
    SelfPlay(const hoi::Game& game, const Network& network, Method method, Random& random, Lessons& lessons)
        : m_game(game), m_bot(game, hoi::noCard, network), m_method(method), m_random(random), m_lessons(lessons) {}

    Outcome play() {
        std::array<std::vector<Seen>, 2> seen;
        hoi::State state = m_game.start(m_random.next());
        for (Turn last{state.step, state.turn, 0}; !state.outcome; move(state)) {
            const Turn now{state.step, state.turn, state.round};
            if (!isAtRest(state) || (now == last && now.step != hoi::Step::Battle))
                continue;
            // A seat judges the positions to which its own decisions lead. Both decide in battles.
            for (const Seat seat : {Seat{0}, Seat{1}})
                if (seat == last.seat || last.step == hoi::Step::Battle || now.round != last.round)
                    seen[seat].push_back({m_bot.insight().surveyor.features(state, seat), state.round});
            last = now;
        }
        for (const Seat seat : {Seat{0}, Seat{1}})
            addSamples(seen[seat], *state.outcome, seat);
        return *state.outcome;
    }

private:
    struct Turn {
        hoi::Step step;
        Seat seat;
        int round;

        bool operator==(const Turn&) const = default;
    };
    struct Seen {
        hoi::Features features;
        int round;
    };
    static constexpr int lateRound = 20; // Stalemates go on and on, and should not crowd out the rest.

    static float share(hoi::Chance chance) { return static_cast<float>(chance) / hoi::certainty; }
    bool oneIn(std::size_t times) { return m_random.below(times) == 0; }

    void move(hoi::State& state) {
        using enum hoi::Step;
        const hoi::View view = m_game.view(state, state.toAct);
        const bool spending = state.step == Armament || state.step == Repair || state.step == ReturnCards;
        if (m_method.contrasts && state.round < lateRound && oneIn(spending ? 6 : 36))
            addContrasts(view);
        hoi::Plan plan;
        if (state.step <= Battle && oneIn(m_method.quick ? 8 : 16))
            m_bot.plan(view, m_random, plan, {.misjudgement = hoi::certainty / 4, .glimpses = 2});
        else if (m_method.quick)
            m_bot.insight().standard.plan(view, plan);
        else
            m_bot.plan(view, m_random, plan);
        for (std::size_t made = 0; made < plan.size() && (made == 0 || m_game.planHolds(state, plan[made])); ++made)
            m_game.apply(state, plan[made]);
    }

    /// By TD(λ): a position's target is mostly the judgement of those that follow it.
    void addSamples(const std::vector<Seen>& seen, const Outcome& outcome, Seat seat) {
        constexpr float haste = 0.005F; // Each round moves the result this far towards a draw, so the winner hurries.
        const float drawn = share(hoi::drawnChance);
        hoi::Evaluator evaluate(m_bot.insight().network);
        float target = outcome.winner ? static_cast<float>(outcome.winner == seat) : drawn;
        int round = outcome.rounds;
        for (auto position = seen.rbegin(); position != seen.rend(); ++position) {
            if (std::exchange(round, position->round) != position->round)
                target += haste * (drawn - target);
            if (oneIn(position->round > lateRound ? 6 : 2)) // Neighbours are much alike.
                m_lessons.samples.push_back({position->features, target});
            const float judged = share(evaluate(position->features));
            target = judged + m_method.lambda * (target - judged);
        }
    }

    /// Plays rival plans on for three rounds. They are contrasted as they stand at once, and again a round later.
    void addContrasts(const hoi::View& view) {
        hoi::Plan chosen;
        std::vector<hoi::WeighedPlan> rivals;
        m_bot.plan(view, m_random, chosen, {.glimpses = 6}, &rivals);
        if (rivals.size() < 2)
            return;
        std::ranges::stable_sort(rivals, std::greater(), &hoi::WeighedPlan::chance);
        hoi::Trials trials(m_bot.insight(), view, m_random);
        std::array<Contrast, 2> contrasts{};
        std::size_t open = contrasts.size(); // Those in which no rival's game is over.
        for (std::size_t rival = 0; rival < contrasts[0].size(); ++rival) {
            if (rival >= rivals.size()) {
                for (Contrast& contrast : contrasts)
                    contrast[rival] = contrast[rival - rivals.size()];
                continue;
            }
            std::array<float, 4> judged{};
            for (std::size_t ahead = 0; ahead < judged.size(); ++ahead) {
                judged[ahead] =
                    share(ahead == 0 ? trials.tryPlan(rivals[rival].plan).value_or(0) : trials.playAnotherRound());
                if (trials.result().outcome)
                    open = std::min(open, ahead);
                if (ahead < open)
                    contrasts[ahead][rival].features = m_bot.insight().surveyor.features(trials.result(), view.seat());
            }
            contrasts[1][rival].target = (judged[2] + judged[3]) / 2;
            contrasts[0][rival].target = (judged[1] + contrasts[1][rival].target) / 2;
        }
        m_lessons.contrasts.insert(m_lessons.contrasts.end(), contrasts.begin(), contrasts.begin() + open);
    }

    const hoi::Game& m_game;
    hoi::ExpertBot m_bot;
    Method m_method;
    Random& m_random;
    Lessons& m_lessons;
};

} // namespace orbat::training
