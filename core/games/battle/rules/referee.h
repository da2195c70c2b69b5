#pragma once

#include "core/games/battle/game.h"

namespace orbat::battle {

/// Carries an action out on one state, and goes on to the next decision.
class Referee {
public:
    Referee(const Game& game, State& state, Remarks* log)
        : m_game(game), m_state(state), m_position(state.position), m_log(log) {}

    void setUp();
    /// The action must be legal.
    void take(Action action);

private:
    // rounds.cpp
    void beginRound();
    void play(CardId card);
    void reveal(Seat seat, CardId card);
    void pass();
    void nextCommand();
    void endCommand();
    /// Goes on after an order or a round of close combat.
    void resume();
    void endRound();
    void finish(Ending ending);
    void ask(Seat seat, Phase phase) {
        m_position.active = seat;
        m_position.phase = phase;
    }

    // piles.cpp: each gives `noCard` or does nothing when no card is left.
    CardId takeFromDeck();
    CardId drawToHand(Seat seat, int cards, std::string_view rule);
    void routUnseen(Seat seat, std::string_view rule);
    void routTopDiscard(Seat seat);
    void routHeld();
    void salvage(CardId card);
    CardId pull(UnitId id, std::string_view rule);

    // orders.cpp
    void beginBonus();
    void useBonus(UnitId id);
    void endBonus();
    void order(Action action);
    void identify(UnitId id, std::string_view rule);
    void restore(UnitId id, std::string_view rule);
    void relocate(Unit& unit, Square to);

    // combat.cpp
    void fire(UnitId firerId, UnitId targetId);
    void charge(UnitId attackerId, UnitId defenderId);
    void beginFight(UnitId attackerId, int impetus);
    void pullForAttacker();
    void settleFight();
    void offerBreakOff();
    void breakOff();
    void unlock();
    void flee(UnitId id, Square threat);
    void retreat(UnitId id, Square threat, int move, std::string_view rule);
    /// Logs how a unit has changed, and takes it off the field if it is gone.
    void account(UnitId id, const Unit& before, std::string_view rule);

    /// The text is made only if there is a log.
    template <class Wording>
    void note(Seat actor, std::string_view rule, Wording wording) {
        if (m_log)
            m_log->push_back({.text = wording(), .rule = rule, .actor = actor});
    }

    const Game& m_game;
    State& m_state;
    Position& m_position;
    Remarks* m_log;
};

} // namespace orbat::battle
