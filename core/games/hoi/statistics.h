#pragma once

#include "core/games/hoi/game.h"

#include <array>
#include <span>
#include <vector>

namespace orbat::hoi {

/// What became of the copies of one card.
struct CardUse {
    bool dealt = false; // Among the first ten cards of rule 2.3.
    int drawn = 0;      // Left the deck for good: starting doctrine, kept opening hand, draws, searches, decay.
    int played = 0;     // From the hand, as the starting doctrine or a reserve; or bought, for a side card.
    int inHand = 0;
    int idleRounds = 0; // Those that ended with a copy in the hand.
};

struct SeatStatistics {
    CardId startingDoctrine = noCard;
    int firstAttack = 0; // Its round; 0 without one.
    int attacks = 0;
    int breakthroughs = 0;
    std::vector<RoundSummary> rounds; // The last may be cut short by the end of the game.
    std::vector<CardUse> cards;       // By `CardId`.

    /// The cards that sat in the hand when a round ended, the longest held first.
    [[nodiscard]] std::vector<CardId> idleCards() const;
};

/// Sums up a game's events, for the lab and the end screen. From the events of a frame, the opponent's `cards` are
/// incomplete.
class Statistics {
public:
    explicit Statistics(const Game& game);

    void add(std::span<const Event> events);
    /// Counts the round in which the events stop, whether or not the game is over.
    void finish(const View& last);

    [[nodiscard]] const SeatStatistics& of(Seat seat) const { return m_seats[seat]; }
    /// Who had the initiative in the first round.
    [[nodiscard]] Seat wentFirst() const { return m_wentFirst; }

private:
    template <class What>
    void count(Seat seat, const What& what);
    CardUse& use(const Mention& mention);
    void takeIntoHand(const Mention& card);
    void playFromHand(const Mention& card);

    std::array<SeatStatistics, 2> m_seats;
    std::array<bool, 2> m_dealt{};
    CardUse m_unseen; // Takes the counts of cards that an event does not name.
    Seat m_wentFirst = 0;
};

} // namespace orbat::hoi
