#pragma once

#include "core/games/hoi/bots/standard_bot.h"
#include "core/games/hoi/expert/features.h"

#include <optional>

namespace orbat::hoi {

/// All that the expert works out once for a game.
struct Insight {
    Insight(const Game& played, CardId wish, const Network& judging)
        : game(played), standard(played, wish), surveyor(played, standard.appraisal()), network(judging),
          doctrine(wish) {}

    const Game& game;
    StandardBot standard;
    Surveyor surveyor;
    const Network& network;
    CardId doctrine; // To start with, if any.
};

/// Tries plans for one decision in an imagined world. The standard bot plays on for both sides until the position is at
/// rest, and the network judges it there.
class Trials {
public:
    Trials(const Insight& insight, const View& view, Random& random);

    [[nodiscard]] const State& world() const { return m_world; }
    /// The position that the last trial was judged by.
    [[nodiscard]] const State& result() const { return m_state; }
    /// The actions applied so far.
    [[nodiscard]] int steps() const { return m_steps; }

    /// The standard bot's actions up to the end of the present step, and the chance that they give.
    Chance tryUsual(Plan& plan);
    /// None if it is illegal. `sure` is how many of its actions come before any ability has stepped in; the others
    /// may be legal in this world only.
    std::optional<Chance> tryPlan(const Plan& plan, std::size_t* sure = nullptr);

    /// Plays the last trial on to the start of another round, and judges it there.
    Chance playAnotherRound();

private:
    [[nodiscard]] bool isSameStep() const;
    Chance judgeFrom(int turn);
    void playStandard();

    const Insight& m_insight;
    Seat m_seat;
    State m_world;
    State m_state; // Of the trial under way.
    int m_horizon;
    int m_steps = 0;
    Evaluator m_evaluator;
};

} // namespace orbat::hoi
