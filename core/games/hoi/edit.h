#pragma once

#include "core/engine/game.h"
#include "core/games/hoi/basics.h"

namespace orbat::hoi {

/// `InPlay` is for doctrines, economy cards without a place, and active HQs. `Deck` is its top.
enum class Zone : std::uint8_t { Hand, Deck, Discards, Front, Reserve, InPlay };

/// A change to a position that no rule allows. Make it with the functions below.
struct Edit {
    enum class Kind : std::uint8_t { Add, Remove, Lift, SetCondition, Flip, Shift, SetResource, SetVp, Draw };

    Kind kind = Kind::Add;
    Seat seat = 0;
    Zone zone = Zone::Hand;
    CardId card = noCard;
    Place place = noPlace;
    Condition condition = Condition::Ready;
    Resource resource = Resource::Factory;
    int amount = 0;
    int available = 0;

    bool operator==(const Edit&) const = default;

    /// A new copy, free. One that comes into play brings its `in-play` effects, and nothing else.
    static Edit add(Seat seat, Zone zone, CardId card) {
        return {.kind = Kind::Add, .seat = seat, .zone = zone, .card = card};
    }
    /// One copy leaves the game.
    static Edit remove(Seat seat, Zone zone, CardId card) {
        return {.kind = Kind::Remove, .seat = seat, .zone = zone, .card = card};
    }
    /// The card on a line leaves the game.
    static Edit lift(Seat seat, Place place) { return {.kind = Kind::Lift, .seat = seat, .place = place}; }
    /// `Killed` discards the unit.
    static Edit setCondition(Seat seat, Place unit, Condition condition) {
        return {.kind = Kind::SetCondition, .seat = seat, .place = unit, .condition = condition};
    }
    /// Turns a Hidden unit face up or down.
    static Edit flip(Seat seat, Place unit) { return {.kind = Kind::Flip, .seat = seat, .place = unit}; }
    /// To the other line.
    static Edit shift(Seat seat, Place place) { return {.kind = Kind::Shift, .seat = seat, .place = place}; }
    static Edit setResource(Seat seat, Resource resource, int owned, int available) {
        return {.kind = Kind::SetResource, .seat = seat, .resource = resource, .amount = owned, .available = available};
    }
    static Edit setVp(Seat seat, int points) { return {.kind = Kind::SetVp, .seat = seat, .amount = points}; }
    /// The top card of the deck, free.
    static Edit draw(Seat seat) { return {.kind = Kind::Draw, .seat = seat}; }
};

} // namespace orbat::hoi

template <>
struct orbat::Spellings<orbat::hoi::Zone> {
    static constexpr auto words = spellings("hand", "deck", "discards", "front", "reserve", "in-play");
};
template <>
struct orbat::Spellings<orbat::hoi::Edit::Kind> {
    static constexpr auto words =
        spellings("add", "remove", "lift", "condition", "flip", "shift", "resource", "vp", "draw");
};
