#pragma once

#include "core/games/hoi/basics.h"
#include "core/support/fixed_vector.h"

namespace orbat::hoi {

/// The kind of decision that a state waits for, with the verbs that answer it. A step in which a player could only
/// say `Done` is skipped, but a step that has begun ends only when they do say it.
enum class Step : std::uint8_t {
    ChooseDoctrine, // Choose (2.2)
    ReturnCards,    // Return, Mulligan (2.3, 2.4)
    Repair,         // Restore, Play, Use, Done
    Draw,           // Draw, Discard, Play, Use, Done
    Armament,       // Play, Use, Buy, Move, Trade, Scrap, Done
    Rearrange,      // Move, Trade, Done: the last chance before the round's attacks (6.2)
    Battle,         // Attack, Play, Use, Done
    Respond,        // Defend, Play, Use, Done: `Done` lets the attack through (7.4)
    Commit,         // Commit, Play, Use, Done: front-line units
    Reserves,       // Commit, CommitFromHand, Play, Use, Done (7.5)
    Prepare,        // Play, Use, Done: combat HQs before a range (6.7)
    Fire,           // Fire, Done: which units act at this range (8.1)
    Swap,           // Swap, SwapFromHand, Done: for `Battle::swapper` (8.9)
    PlaceToken,     // Target: for `Battle::shot()` (8.5)
    Discard,        // Discard, and Done if it is "up to": an ability demands it
    Search,         // Take, likewise: a card from a deck, a hand, the discards or the doctrines
    Pick,           // Target, likewise: a card on the field
    Option,         // Option: "choose one", or with Done for no, "you may"
    Over,
};

/// Whether a step is answered with `Action::target`.
constexpr bool namesTargets(Step step) {
    return step == Step::PlaceToken || step == Step::Pick;
}

/// Whether it is an ability that asks.
constexpr bool isAskedByAbility(Step step) {
    return step == Step::Discard || step == Step::Search || step == Step::Pick || step == Step::Option;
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
    Take,
    Use,
    UseCard,
    Option,
    Scrap
};

/// One decision. Make it with the functions below: what a verb does not use must be 0.
struct Action {
    Verb verb = Verb::Done;
    std::uint8_t subject = 0; // A `CardId`, a `Place` or an option.
    std::uint8_t detail = 0;  // A `Row`, a slot, a second `Place` or an ability.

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
    /// An ability of a card on the field, by its index in `CardFacts::abilities`.
    static constexpr Action use(Place place, std::size_t ability) {
        return {Verb::Use, place, static_cast<std::uint8_t>(ability)};
    }
    /// The same for a doctrine or an economy card in play.
    static constexpr Action useCard(CardId card, std::size_t ability) {
        return {Verb::UseCard, card, static_cast<std::uint8_t>(ability)};
    }
    static constexpr Action option(std::size_t index) { return {Verb::Option, static_cast<std::uint8_t>(index)}; }
    /// Discards a card from a line (6.8).
    static constexpr Action scrap(Place place) { return {Verb::Scrap, place}; }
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
    case Verb::UseCard:
        return true;
    default:
        return false;
    }
}

constexpr bool namesPlace(Verb verb) {
    return !namesCard(verb) && verb != Verb::Done && verb != Verb::Mulligan && verb != Verb::Draw &&
           verb != Verb::Option;
}

using ActionList = FixedVector<Action, 1024>;

} // namespace orbat::hoi

template <>
struct orbat::Spellings<orbat::hoi::Step> {
    static constexpr auto words = spellings("choose-doctrine", "return-cards", "repair", "draw", "armament",
                                            "rearrange", "battle", "respond", "commit", "reserves", "prepare", "fire",
                                            "swap", "place-token", "discard", "search", "pick", "option", "over");
};
template <>
struct orbat::Spellings<orbat::hoi::Verb> {
    static constexpr auto words =
        spellings("done", "choose", "return", "mulligan", "restore", "draw", "discard", "play", "buy", "move", "trade",
                  "attack", "defend", "commit", "commit-from-hand", "fire", "swap", "swap-from-hand", "target", "take",
                  "use", "use-card", "option", "scrap");
};

namespace orbat::hoi {

/// False for the other values that the byte of a verb can hold.
constexpr bool isVerb(Verb verb) {
    return indexOf(verb) < Spellings<Verb>::words.size();
}

} // namespace orbat::hoi
