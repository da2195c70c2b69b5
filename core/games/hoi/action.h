#pragma once

#include "core/games/hoi/basics.h"
#include "core/support/fixed_vector.h"

namespace orbat::hoi {

/// The kind of decision that a state waits for, with the verbs that answer it. A step in which a player could only
/// say `Done` is skipped, but a step that has begun ends only when they do say it.
enum class Step : std::uint8_t {
    ChooseDoctrine, // Choose (2.2)
    ReturnCards,    // Return, Mulligan (2.3, 2.4)
    Repair,         // Restore, Play, Done
    Draw,           // Draw, Discard, Play, Done
    Armament,       // Play, Buy, Move, Trade, Done
    Rearrange,      // Move, Trade, Done: the last chance before the round's attacks (6.2)
    Battle,         // Attack, Play, Done
    Respond,        // Defend, Done: `Done` lets the attack through (7.4)
    Commit,         // Commit, Play, Done: front-line units
    Reserves,       // Commit, CommitFromHand, Play, Done (7.5)
    Prepare,        // Play, Done: combat HQs before a range (6.7)
    Fire,           // Fire, Done: which units act at this range (8.1)
    Swap,           // Swap, SwapFromHand, Done: for `Battle::swapper` (8.9)
    PlaceToken,     // Target: for `Battle::shot()` (8.5)
    Discard,        // Discard: an effect demands it
    Search,         // Take, Done: an effect
    Pick,           // Target: a unit for an effect
    Over,
};

/// Whether a step is answered with `Action::target`.
constexpr bool namesTargets(Step step) {
    return step == Step::PlaceToken || step == Step::Pick;
}

enum class Verb : std::uint8_t {
    Done,
    Choose,
    Return,
    Mulligan,
    Restore,
    Draw,
    Discard,
    Play,
    Buy,
    Move,
    Trade,
    Attack,
    Defend,
    Commit,
    CommitFromHand,
    Fire,
    Swap,
    SwapFromHand,
    Target,
    Take
};

/// One decision. Make it with the functions below: what a verb does not use must be 0.
struct Action {
    Verb verb = Verb::Done;
    std::uint8_t subject = 0; // A `CardId` or a `Place`.
    std::uint8_t detail = 0;  // A `Row`, a slot or a second `Place`.

    std::uint8_t spare = 0; // Pads it to four bytes, which are copied as one word.

    bool operator==(const Action&) const = default;

    static constexpr Action done() { return {}; }
    static constexpr Action choose(CardId doctrine) { return {Verb::Choose, doctrine}; }
    static constexpr Action putBack(CardId card) { return {Verb::Return, card}; }
    static constexpr Action mulligan() { return {Verb::Mulligan}; }
    /// Repairs or resupplies, as the unit needs.
    static constexpr Action restore(Place unit) { return {Verb::Restore, unit}; }
    static constexpr Action draw() { return {Verb::Draw}; }
    static constexpr Action discard(CardId card) { return {Verb::Discard, card}; }
    /// Only units and Field Factories have a choice of row; for other cards, leave it out.
    static constexpr Action play(CardId card, Row row = Row::Front) {
        return {Verb::Play, card, static_cast<std::uint8_t>(row)};
    }
    static constexpr Action buy(CardId sideCard, Row row = Row::Front) {
        return {Verb::Buy, sideCard, static_cast<std::uint8_t>(row)};
    }
    /// To the other line.
    static constexpr Action move(Place place) { return {Verb::Move, place}; }
    static constexpr Action trade(Place front, Place reserve) { return {Verb::Trade, front, reserve}; }
    static constexpr Action attack(CardId doctrine) { return {Verb::Attack, doctrine}; }
    /// With a defence doctrine, or with none: then the attacking doctrine gives the slots.
    static constexpr Action defend(CardId doctrine = noCard) { return {Verb::Defend, doctrine}; }
    static constexpr Action commit(Place unit, std::size_t slot) {
        return {Verb::Commit, unit, static_cast<std::uint8_t>(slot)};
    }
    static constexpr Action commitFromHand(CardId unit, std::size_t slot) {
        return {Verb::CommitFromHand, unit, static_cast<std::uint8_t>(slot)};
    }
    static constexpr Action fire(Place unit) { return {Verb::Fire, unit}; }
    static constexpr Action swap(Place incoming) { return {Verb::Swap, incoming}; }
    static constexpr Action swapFromHand(CardId incoming) { return {Verb::SwapFromHand, incoming}; }
    /// On the field of `View::targetSeat`.
    static constexpr Action target(Place unit) { return {Verb::Target, unit}; }
    static constexpr Action take(CardId card) { return {Verb::Take, card}; }
};

/// Whether the verb's subject is a card; if not, it is a place or unused.
constexpr bool namesCard(Verb verb) {
    switch (verb) {
    case Verb::Choose:
    case Verb::Return:
    case Verb::Discard:
    case Verb::Play:
    case Verb::Buy:
    case Verb::Attack:
    case Verb::Defend:
    case Verb::CommitFromHand:
    case Verb::SwapFromHand:
    case Verb::Take:
        return true;
    default:
        return false;
    }
}

constexpr bool namesPlace(Verb verb) {
    return !namesCard(verb) && verb != Verb::Done && verb != Verb::Mulligan && verb != Verb::Draw;
}

using ActionList = FixedVector<Action, 1024>;

} // namespace orbat::hoi

template <>
struct orbat::Spellings<orbat::hoi::Step> {
    static constexpr auto words =
        spellings("choose-doctrine", "return-cards", "repair", "draw", "armament", "rearrange", "battle", "respond",
                  "commit", "reserves", "prepare", "fire", "swap", "place-token", "discard", "search", "pick", "over");
};
template <>
struct orbat::Spellings<orbat::hoi::Verb> {
    static constexpr auto words =
        spellings("done", "choose", "return", "mulligan", "restore", "draw", "discard", "play", "buy", "move", "trade",
                  "attack", "defend", "commit", "commit-from-hand", "fire", "swap", "swap-from-hand", "target", "take");
};

namespace orbat::hoi {

/// False for the other values that the byte of a verb can hold.
constexpr bool isVerb(Verb verb) {
    return indexOf(verb) < Spellings<Verb>::words.size();
}

} // namespace orbat::hoi
