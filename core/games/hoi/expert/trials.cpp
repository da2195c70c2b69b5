#include "core/games/hoi/expert/trials.h"

#include "core/bots/play_out.h"

namespace orbat::hoi {
namespace {

constexpr int turnsInRound = 32;

/// Counts the players' turns at the phases, from the start of the game.
int turnOf(const State& state) {
    const Stage stage = state.battle.underway               ? Stage::Battle
                        : state.stage == Stage::ReturnCards ? Stage::ChooseDoctrine
                                                            : state.stage;
    const Seat seat = state.battle.underway ? state.battle.attacker : state.turn;
    return state.round * turnsInRound + 2 * static_cast<int>(stage) + int{seat != state.initiative};
}

/// The first turn at which a trial may be judged: as soon as a battle is over, and otherwise once the player is through
/// with the phase.
int horizonOf(const State& state) {
    return turnOf(state) + int{!state.battle.underway && state.stage != Stage::Battle};
}

} // namespace

Trials::Trials(const Insight& insight, const View& view, Random& random)
    : m_insight(insight), m_seat(view.seat()), m_world(insight.game.imagine(view, random)),
      m_horizon(horizonOf(m_world)), m_evaluator(insight.network) {}

bool Trials::isSameStep() const {
    return m_state.step == m_world.step && m_state.toAct == m_seat && m_state.round == m_world.round;
}

void Trials::playStandard() {
    Random unused;
    m_steps += playTurn(m_insight.game, m_state, m_insight.standard, unused);
}

Chance Trials::tryUsual(Plan& plan) {
    m_state = m_world;
    plan.clear();
    Random unused;
    bool ended = false;
    do {
        const bool own = isSameStep();
        m_steps += playTurn(m_insight.game, m_state, m_insight.standard, unused, [&](const State&, Action action) {
            if (own && !plan.full())
                plan.push_back(action);
            ended |= own && Game::endsStep(action);
        });
    } while (!ended && !plan.full() && (isSameStep() || isAskedByAbility(m_state.step)));
    return judgeFrom(m_horizon);
}

std::optional<Chance> Trials::tryPlan(const Plan& plan, std::size_t* sure) {
    const Game& game = m_insight.game;
    m_state = m_world;
    bool upset = false;
    std::size_t made = 0;
    for (const Action action : plan) {
        while (upset && isAskedByAbility(m_state.step))
            playStandard();
        if (!isSameStep() || !game.isLegal(m_state, action)) {
            if (!upset)
                return std::nullopt;
            continue;
        }
        game.apply(m_state, action);
        ++m_steps;
        made += std::size_t{!upset};
        upset |= m_state.upset;
    }
    if (sure)
        *sure = made;
    return judgeFrom(m_horizon);
}

Chance Trials::playAnotherRound() {
    return judgeFrom((m_state.round + 1) * turnsInRound);
}

Chance Trials::judgeFrom(int turn) {
    constexpr int longest = 250; // More actions are a loop of cards that bring each other back.
    for (const int limit = m_steps + longest; !m_state.outcome && !(isAtRest(m_state) && turnOf(m_state) >= turn);) {
        if (m_steps > limit)
            return drawnChance;
        playStandard();
    }
    if (const std::optional<Outcome>& outcome = m_state.outcome)
        return !outcome->winner ? drawnChance : outcome->winner == m_seat ? certainty : 0;
    return m_evaluator(m_insight.surveyor.features(m_state, m_seat));
}

} // namespace orbat::hoi
