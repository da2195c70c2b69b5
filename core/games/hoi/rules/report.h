#pragma once

#include "core/games/hoi/game.h"

namespace orbat::hoi {

/// In three runs, which the narrator relies on: the round, from `CannotAttack` battles, from `Effect` the rest.
enum class News : std::uint8_t {
    ChoseDoctrine,
    DrewOpening,
    PutBack,
    Mulligan,
    StartsWith,
    RoundBegins,
    Repaired,
    Resupplied,
    FreeSupply,
    Drew,
    Discarded,
    Decayed,
    Deployed,
    Played,
    Bought,
    Moved,
    Expired,
    CannotAttack,
    DoesNotAttack,
    Attacks,
    Defends,
    Committed,
    FromHand,
    CannotDefend,
    DoesNotDefend,
    Breakthrough,
    RangeBegins,
    Acted,
    Misfired,
    Untrained,
    Revealed,
    Covers,
    Swapped,
    TokenLost,
    Hit,
    Destroyed,
    BackToHand,
    LostFromHand,
    BattleEnds,
    Effect,
    Scored,
    Found,
    Gained,
    Exhausted,
    ExhaustedAhead,
    Refreshed,
    Readied,
    VictoryDay,
    OutOfCards,
    DecksEmpty,
    RoundCap
};

/// Something that happened, as plain values. The rules make reports, and only `narrate` words them.
struct Report {
    News news;
    Seat seat = 0;
    CardId card = noCard;
    bool secret = false; // Only `seat` may know the card, or the reason.
    CardId other = noCard;
    int amount = 0;
    Stock price{};
    Row row = Row::Front;
    Resource resource = Resource::Factory;
    Shot shot{};
    Landing landing{};
    Piece unit{}; // Before it was hit.
    std::string_view rule{};
};

void narrate(const Game& game, const State& state, const Report& report, EventLog& log);

} // namespace orbat::hoi
