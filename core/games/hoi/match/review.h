#pragma once

#include "core/games/hoi/match/match.h"
#include "core/games/hoi/statistics.h"

/// What a match's history says, up to its position.
namespace orbat::hoi {

Statistics statisticsOf(const CardMatch& match);

struct IdleCard {
    CardId card = noCard;
    int rounds = 0; // Those that ended with a copy in the hand.
};

/// The cards that a seat held over the end of a round or of the game, the longest held first.
std::vector<IdleCard> idleCardsOf(const CardMatch& match, Seat seat);

} // namespace orbat::hoi
