#pragma once

#include "core/games/hoi/edit.h"
#include "core/games/hoi/state.h"

#include <variant>
#include <vector>

namespace orbat::hoi {

/// What the owner's opponent sees of a card.
enum class Sight : std::uint8_t {
    Open,
    FaceDown, // Which card on the table it is, but not its face.
    Hidden,   // Nothing: it is in the hand or the deck.
};

/// How an event names a card. `seenBy` blanks what the reader may not know, so a new event that names its cards this
/// way keeps its secrets without further code.
struct Mention {
    CardId card = noCard;
    Serial serial = noSerial; // None where the card is meant rather than one copy, as for the source of an effect.
    Seat owner = 0;
    Sight sight = Sight::Open;
    bool operator==(const Mention&) const = default;
};

enum class DrawCause : std::uint8_t { Opening, Paid, Effect };
enum class DiscardCause : std::uint8_t { Chosen, Effect, Idle, Expired, Destroyed, Borrowed };
enum class Remedy : std::uint8_t { Repair, Resupply, FreeSupply };
/// When and from where a unit joins a force.
enum class Joining : std::uint8_t { Attack, Defence, FromReserve, FromHand };
enum class ResourceChange : std::uint8_t { Gained, Exhausted, ExhaustedAhead, Refreshed, Lent, Paid };
enum class Ending : std::uint8_t { VictoryDay, OutOfCards, DecksEmpty, RoundCap, Ability };

/// All that can happen, as plain values. `text/narrator.cpp` words each.
namespace event {
// clang-format off

// The opening
struct ChoseDoctrine { Mention card; };
struct WasDealt { int count; }; // Follows a `Drew` for each card.
struct Returned { Mention card; bool inMulligan; };
struct TookMulligan {};
struct StartedWith { Mention card; };

// The round. Its seat is the one with the initiative at its beginning, and each in turn at its end.
struct RoundBegan { int round; };
struct RoundEnded { RoundSummary summary; };
struct Restored { Mention unit; Remedy remedy; Stock price; };
struct Drew { Mention card; DrawCause cause; };
struct Discarded { Mention card; DiscardCause cause; };
struct Deployed { Mention card; Stock price; Row row; Zone from; };
struct Played { Mention card; Stock price; Zone from; };
struct Bought { Mention card; Stock price; };
struct Moved { Mention card; Row row; };

// Battles
/// Made no attack in a round, or no defence. `secret` if being forced to would tell of hidden cards.
struct Passed { bool defending; bool forced; bool secret; };
struct Attacked { Mention doctrine; Stock price; };
struct Defended { Mention doctrine; Stock price; }; // With `noCard` if no defence doctrine is used.
struct Joined { Mention unit; Joining how; };
struct BrokeThrough { Mention doctrine; };
struct RangeBegan { Range range; };
struct Fired { Mention unit; Shot shot; };
struct Misfired { Mention unit; };
struct HurtItself { Mention unit; }; // Untrained (9.9)
struct Revealed { Mention unit; };
struct GaveCover { Mention unit; };
struct Swapped { Mention incoming; Mention outgoing; bool fromHand; };
struct Missed { Mention unit; Shot shot; }; // Its token has no target.
struct WasHit { Mention unit; Mention by; Shot shot; Placement placement; int armor; Condition before; Landing landing; };
struct TookBack { Mention unit; bool bySwap; }; // Into the hand.
struct BattleEnded {};
struct FellApart { bool defending; }; // The force can no longer be completed (6.7).

// Abilities, and the rest
struct AbilityBegan { Mention card; int ability; };
struct ChoseOption { Mention card; int instruction; int option; };
struct FlippedCoin { bool heads; };
struct ChainEnded {}; // 12.8
struct Saw { Mention card; Zone zone; bool own; }; // The card's `owner` is the seat that looks, whoever has it.
struct Sent { Mention card; Zone from; Zone to; };
struct Affected { Mention card; Mention by; Operation operation; }; // Where no other event says more.
struct Shuffled {};
struct Scored { int change; int total; };
struct Found { Mention card; }; // By a search of the deck.
struct ResourceChanged { ResourceChange change; Resource resource; int amount; };
struct Readied { Mention unit; Mention by; };
struct GameEnded { Ending ending; }; // Its seat is the winner, if there is one.
struct Edited { Mention card; Edit edit; };

// clang-format on
using Any = std::variant<ChoseDoctrine, WasDealt, Returned, TookMulligan, StartedWith, RoundBegan, RoundEnded, Restored,
                         Drew, Discarded, Deployed, Played, Bought, Moved, Passed, Attacked, Defended, Joined,
                         BrokeThrough, RangeBegan, Fired, Misfired, HurtItself, Revealed, GaveCover, Swapped, Missed,
                         WasHit, TookBack, BattleEnded, FellApart, AbilityBegan, ChoseOption, FlippedCoin, ChainEnded,
                         Saw, Sent, Affected, Shuffled, Scored, Found, ResourceChanged, Readied, GameEnded, Edited>;

} // namespace event

/// One thing that happened. The log, the table's animation and the statistics all come from these.
struct Event {
    Seat seat = 0; // Who did it, or to whom it happened.
    event::Any what{};

    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&what);
    }
};

using Events = std::vector<Event>;

/// The event without what a seat may not know of the cards in it. A frame also renumbers the opponent's serials.
Event seenBy(Event event, Seat viewer);

} // namespace orbat::hoi

template <>
struct orbat::Spellings<orbat::hoi::Sight> {
    static constexpr auto words = spellings("open", "face-down", "hidden");
};
template <>
struct orbat::Spellings<orbat::hoi::DrawCause> {
    static constexpr auto words = spellings("opening", "paid", "effect");
};
template <>
struct orbat::Spellings<orbat::hoi::DiscardCause> {
    static constexpr auto words = spellings("chosen", "effect", "idle", "expired", "destroyed", "borrowed");
};
template <>
struct orbat::Spellings<orbat::hoi::Remedy> {
    static constexpr auto words = spellings("repair", "resupply", "free-supply");
};
template <>
struct orbat::Spellings<orbat::hoi::Joining> {
    static constexpr auto words = spellings("attack", "defence", "from-reserve", "from-hand");
};
template <>
struct orbat::Spellings<orbat::hoi::ResourceChange> {
    static constexpr auto words = spellings("gained", "exhausted", "exhausted-ahead", "refreshed", "lent", "paid");
};
template <>
struct orbat::Spellings<orbat::hoi::Ending> {
    static constexpr auto words = spellings("victory-day", "out-of-cards", "decks-empty", "round-cap", "ability");
};
