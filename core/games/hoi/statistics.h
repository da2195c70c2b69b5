#pragma once

#include "core/games/hoi/game.h"

#include <vector>

namespace orbat::hoi {

/// What became of the copies of one card.
struct CardUse {
    int drawn = 0;    // Left the deck for good: starting doctrine, kept opening hand, draws, searches, decay.
    int played = 0;   // From the hand, as the starting doctrine or a reserve; or bought, for a side card.
    int stranded = 0; // In the hand at the end.
};

struct SeatStatistics {
    CardId startingDoctrine = noCard;
    int firstAttack = 0; // Its round; 0 without one.
    int attacks = 0;
    int breakthroughs = 0;
    std::vector<RoundSummary> rounds; // The last may be cut short by the end of the game.
    std::vector<CardUse> cards;       // By `CardId`.
};

/// Watches a game for the lab and the end screen; an observer for `playOut`. Reuse it: after the first games it
/// allocates nothing.
class Statistics {
public:
    explicit Statistics(const Game& game);

    void reset();
    /// Call before each action is applied,
    void operator()(const State& state, Action action);
    /// and once with the last state, whether or not the game is over.
    void finish(const State& state);

    [[nodiscard]] const SeatStatistics& of(Seat seat) const { return m_seats[seat]; }
    /// Who had the initiative in the first round.
    [[nodiscard]] Seat wentFirst() const { return m_wentFirst; }

private:
    void catchUp(const State& state);

    const Game* m_game;
    std::array<SeatStatistics, 2> m_seats;
    Seat m_wentFirst = 0;
    int m_round = 0;
};

} // namespace orbat::hoi
