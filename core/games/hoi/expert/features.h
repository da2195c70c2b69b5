#pragma once

#include "core/games/hoi/expert/network.h"
#include "core/games/hoi/expert/profiles.h"

namespace orbat::hoi {

/// Whether a position is one that the network judges: between battles, with no ability under way.
inline bool isAtRest(const State& state) {
    return state.pending.empty() && state.step <= Step::Battle && state.step != Step::ReturnCards;
}

/// Describes positions by what the rules make of them: incomes, repair bills, attacks that can be filled and the
/// defenders that stand against them. No feature is about a particular card.
class Surveyor {
public:
    /// Both must outlive it.
    Surveyor(const Game& game, const Appraisal& appraisal);

    /// For a position at rest. Of the other seat's hand it takes only the size.
    [[nodiscard]] Features features(const State& state, Seat seat) const;

private:
    const Game* m_game;
    const Appraisal* m_appraisal;
    std::array<SeatProfile, 2> m_seats;
};

} // namespace orbat::hoi
