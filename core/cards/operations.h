#pragma once

#include "core/cards/operation_row.h"

// To add an operation: name it here, give it a row and its words in `abilities/grammar`, play it in
// `core/games/hoi/rules/effects.cpp`, and value it in `core/games/hoi/bots/ability_worth.cpp`.

namespace orbat {

/// Files name the operation as a key that holds its main value: `{vp: 1}`, `{token: pin, side: enemy}`.
enum class Operation : std::uint8_t {
    Vp = 0,       // A player gains `amount` VP, or loses them if it is negative; never below 0.
    Draw,         // A player draws `amount` cards for free, up to the hand limit.
    Discard,      // `cards` from a hand, a deck or `LookedAt` go to the discards. `player` picks them.
    Search,       // The owner takes `cards` from their deck into the hand.
    Add,          // A player gains `amount` of `resource` for good; it arrives spent (6.3).
    Remove,       // A player loses `amount` of `resource` for good, spent ones first.
    Exhaust,      // `amount` of a player's `resource` is spent; what they lack now stays spent next round.
    Refresh,      // `amount` of a player's spent `resource` comes back.
    GiveToken,    // `cards` take `amount` times `token`, with `piercing`.
    Repair,       // Selected damaged units become ready.
    Resupply,     // Selected pinned and suppressed units become ready.
    Reveal,       // Selected hidden units turn face up.
    Cost,         // The `price` of `cards` rises by `amount`; it never falls below `minimum`.
    Armor,        // Selected units have `amount` more armor.
    Piercing,     // Selected units' attacks have `amount` more piercing.
    GrantTrait,   // Selected units have `trait`.
    AddSlot,      // The owner's forces have one more extra slot, for `slot`.
    HandReserves, // The owner may bring up to `amount` reserves from the hand in a battle, for free (7.5).
    HandSwap,     // `cards`, all of the owner's if it has no filter, may Swap with the hand (8.9).
    Destroy,      // `cards` in play are killed or discarded. What an economy card added goes with it.
    Restore,      // `cards` become ready, whatever their condition.
    Return,       // `cards` from play, the discards or the deck go to their owner's hand, up to the hand limit.
    ShuffleIn,    // `cards` go into their owner's deck, which is shuffled.
    PutOnTop,
    PutOnBottom,
    Deploy,      // The owner's `cards`, not from play and no active HQs, are played for free, units to `line`.
    Move,        // `cards` go to `line`, while it has room.
    Hide,        // `cards` turn face down, Hidden or not.
    Withdraw,    // `cards` leave the present battle.
    AttackAgain, // `cards`, units or doctrines, count as not yet used this round (7.1).
    Look,   // The owner sees `cards`: a hand, the top of a deck, or face-down units. What stays `LookedAt` goes back on
            // top.
    Select, // Nothing happens to `cards` on the field, but they are `Chosen`.
    Shuffle,        // `player` shuffles their deck.
    Lend,           // `player` has `amount` more of `resource` to spend in this round only.
    Pay,            // `player` spends `amount` of `resource`, or what they have of it (3.3).
    TakeInitiative, // `player` has the initiative in the next round.
    Win,            // `player` wins.
    LoseTrait,      // `cards` lack `trait`.
    Forbid,         // `cards`, or for the last two bans `cards.whose`, are under `ban`.
    CopyLimit,      // A deck may have `amount` copies of this card, or any number for 0 (1.2).
};

inline constexpr EffectShape pickedUnits{.main = MainValue::Count, .side = true, .line = true, .filter = true};

inline constexpr auto operationRows = std::to_array<OperationRow>({
    {Operation::Vp, "vp", fixedMsg("Effect", "Victory points"), EffectShape{.negative = true, .side = true},
     reaches::player, fill(Gap::Number), fixedMsg("RulesText", "Gain %1 VP."),
     unless(Variant{when::enemyAndNegative, fixedMsg("RulesText", "Your opponent loses %1 VP.")},
            Variant{when::enemy, fixedMsg("RulesText", "Your opponent gains %1 VP.")},
            Variant{when::negative, fixedMsg("RulesText", "Lose %1 VP.")})},
    {Operation::Draw, "draw", fixedMsg("Effect", "Draw cards"), EffectShape{.side = true}, reaches::player, fill(),
     fixedMsgPlural("RulesText", "Draw %n card(s)."),
     unless(Variant{when::enemy, fixedMsgPlural("RulesText", "Your opponent draws %n card(s).")})},
    {Operation::Discard, "discard", fixedMsg("Effect", "Discard cards"), EffectShape{.side = true},
     Reach{.places = anyOfPlaces(Where::Hand, Where::Deck, Where::DeckTop, Where::LookedAt),
           .harms = true,
           .countsCards = true},
     fill(Gap::Cards), fixedMsg("RulesText", "Discard %1."),
     unless(Variant{when::picksFromOwnHand<Whose::Own>, fixedMsgPlural("RulesText", "Discard %n card(s)."), fill()},
            Variant{when::picksFromOwnHand<Whose::Enemy>,
                    fixedMsgPlural("RulesText", "Your opponent discards %n card(s)."), fill()})},
    {Operation::Search, "search", fixedMsg("Effect", "Search the deck"), EffectShape{.filter = true, .kind = true},
     Reach{.places = anyOfPlaces(Where::Deck), .countsCards = true}, fill(Gap::Cards),
     fixedMsg("RulesText", "Search your deck for %1."),
     unless(Variant{when::anyCard, fixedMsgPlural("RulesText", "Search your deck for up to %n card(s)."), fill()},
            Variant{when::plainFilter, fixedMsgPlural("RulesText", "Search your deck for up to %n %1 card(s)."),
                    fill(Gap::Filter)})},
    {Operation::Add, "add", fixedMsg("Effect", "Add resources"),
     EffectShape{.side = true, .resource = true, .tech = true}, reaches::player, fill(Gap::Resources),
     fixedMsg("RulesText", "Gain %1 for good."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent gains %1 for good.")})},
    {Operation::Remove, "remove", fixedMsg("Effect", "Remove resources"),
     EffectShape{.side = true, .resource = true, .tech = true}, reaches::player, fill(Gap::Resources),
     fixedMsg("RulesText", "Lose %1 for good."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent loses %1 for good.")})},
    {Operation::Exhaust, "exhaust", fixedMsg("Effect", "Exhaust resources"),
     EffectShape{.side = true, .resource = true}, reaches::player, fill(Gap::Resources),
     fixedMsg("RulesText", "Exhaust %1."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent exhausts %1.")})},
    {Operation::Refresh, "refresh", fixedMsg("Effect", "Refresh resources"),
     EffectShape{.side = true, .resource = true}, reaches::player, fill(Gap::Resources),
     fixedMsg("RulesText", "Refresh %1."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent refreshes %1.")})},
    {Operation::GiveToken, "token", fixedMsg("Effect", "Give a token"),
     EffectShape{.main = MainValue::Token, .side = true, .line = true, .filter = true}, reaches::enemyUnits,
     fill(Gap::Cards, Gap::Piercing), fixedMsg("RulesText", "Pin %1 (piercing %2)."),
     unless(Variant{when::several, fixedMsg("RulesText", "Give %1 %2."), fill(Gap::Cards, Gap::Tokens)},
            Variant{when::token<Token::Suppression, true>, fixedMsg("RulesText", "Suppress %1 (piercing %2).")},
            Variant{when::token<Token::Damage, true>, fixedMsg("RulesText", "Damage %1 (piercing %2).")},
            Variant{when::token<Token::Kill, true>, fixedMsg("RulesText", "Kill %1 (piercing %2).")},
            Variant{when::token<Token::Pin, false>, fixedMsg("RulesText", "Pin %1."), fill(Gap::Cards)},
            Variant{when::token<Token::Suppression, false>, fixedMsg("RulesText", "Suppress %1."), fill(Gap::Cards)},
            Variant{when::token<Token::Damage, false>, fixedMsg("RulesText", "Damage %1."), fill(Gap::Cards)})},
    {Operation::Repair, "repair", fixedMsg("Effect", "Repair units"), pickedUnits, reaches::ownUnits, fill(Gap::Cards),
     fixedMsg("RulesText", "Repair %1.")},
    {Operation::Resupply, "resupply", fixedMsg("Effect", "Resupply units"), pickedUnits, reaches::ownUnits,
     fill(Gap::Cards), fixedMsg("RulesText", "Resupply %1.")},
    // It has no filter, as choosing by type or trait would tell what a face-down card is.
    {Operation::Reveal, "reveal", fixedMsg("Effect", "Reveal units"),
     EffectShape{.main = MainValue::Count, .enemyOnly = true, .line = true}, reaches::enemyUnits, fill(Gap::Cards),
     fixedMsg("RulesText", "Reveal %1.")},
    {Operation::Cost, "cost", fixedMsg("Effect", "Change cost"),
     EffectShape{.negative = true, .side = true, .filter = true, .kind = true, .lasting = true}, reaches::ownUnits,
     fill(Gap::Cards, Gap::Price, Gap::Terms), fixedMsg("RulesText", "Make %1 cost %2 more %3."),
     unless(Variant{when::gratis, fixedMsg("RulesText", "Make %1 cost %2 %3.")},
            Variant{when::negative, fixedMsg("RulesText", "Make %1 cost %2 less %3.")})},
    {Operation::Armor, "armor", fixedMsg("Effect", "Change armor"),
     EffectShape{.negative = true, .side = true, .line = true, .filter = true, .lasting = true}, reaches::ownUnits,
     fill(Gap::Cards, Gap::Change, Gap::Terms), fixedMsg("RulesText", "Give %1 %2 armor %3.")},
    {Operation::Piercing, "piercing", fixedMsg("Effect", "Change piercing"),
     EffectShape{.negative = true, .side = true, .line = true, .filter = true, .lasting = true}, reaches::ownUnits,
     fill(Gap::Cards, Gap::Change, Gap::Terms), fixedMsg("RulesText", "Give %1 %2 piercing %3.")},
    {Operation::GrantTrait, "grant", fixedMsg("Effect", "Grant a trait"),
     EffectShape{.main = MainValue::Trait, .side = true, .line = true, .filter = true, .lasting = true},
     reaches::ownUnits, fill(Gap::Cards, Gap::Trait, Gap::Terms), fixedMsg("RulesText", "Give %1 %2 %3.")},
    {Operation::AddSlot, "slot", fixedMsg("Effect", "Add a slot"),
     EffectShape{.main = MainValue::Slot, .lasting = true}, reaches::player, fill(Gap::Slot, Gap::Terms),
     fixedMsg("RulesText", "Your forces have an extra %1 slot %2."),
     unless(Variant{when::anySlot, fixedMsg("RulesText", "Your forces have an extra slot for any unit %1."),
                    fill(Gap::Terms)})},
    {Operation::HandReserves, "hand-reserves", fixedMsg("Effect", "Reserves from the hand"),
     EffectShape{.lasting = true}, reaches::player, fill(Gap::Terms),
     fixedMsgPlural("RulesText", "You may bring up to %n free reserve(s) from your hand %1.")},
    {Operation::HandSwap, "hand-swap", fixedMsg("Effect", "Swap with the hand"),
     EffectShape{.main = MainValue::Flag, .lasting = true}, reaches::ownUnits, fill(Gap::Cards, Gap::Terms),
     fixedMsg("RulesText", "Let %1 Swap with your hand %2."),
     unless(Variant{when::allOwnUnits, fixedMsg("RulesText", "Your units may Swap with your hand %1."),
                    fill(Gap::Terms)})},
    {Operation::Destroy, "destroy", fixedMsg("Effect", "Destroy units"), pickedUnits,
     Reach{.places = anyOfPlaces(Where::Play), .harms = true}, fill(Gap::Cards), fixedMsg("RulesText", "Destroy %1.")},
    {Operation::Restore, "restore", fixedMsg("Effect", "Ready units"), pickedUnits, reaches::ownUnits, fill(Gap::Cards),
     fixedMsg("RulesText", "Ready %1.")},
    {Operation::Return, "return", fixedMsg("Effect", "Return to the hand"), pickedUnits,
     Reach{.places = anyOfPlaces(Where::Play, Where::DeckTop, Where::Discards, Where::LookedAt), .harms = true},
     fill(Gap::Cards), fixedMsg("RulesText", "Return %1 to the hand.")},
    {Operation::ShuffleIn, "shuffle-in", fixedMsg("Effect", "Shuffle into the deck"), pickedUnits, reaches::forTheDeck,
     fill(Gap::Cards), fixedMsg("RulesText", "Shuffle %1 into the deck.")},
    {Operation::PutOnTop, "put-on-top", fixedMsg("Effect", "Put on top of the deck"), pickedUnits, reaches::forTheDeck,
     fill(Gap::Cards), fixedMsg("RulesText", "Put %1 on top of the deck.")},
    {Operation::PutOnBottom, "put-on-bottom", fixedMsg("Effect", "Put under the deck"), pickedUnits,
     reaches::forTheDeck, fill(Gap::Cards), fixedMsg("RulesText", "Put %1 on the bottom of the deck.")},
    {Operation::Deploy, "deploy", fixedMsg("Effect", "Deploy for free"), EffectShape{.filter = true, .kind = true},
     Reach{.places = anyOfPlaces(Where::Hand, Where::Deck, Where::DeckTop, Where::Discards, Where::LookedAt),
           .countsCards = true},
     fill(Gap::Cards, Gap::Line), fixedMsg("RulesText", "Deploy %1 to %2 for free."),
     unless(Variant{when::anyLine, fixedMsg("RulesText", "Deploy %1 for free."), fill(Gap::Cards)})},
    {Operation::Move, "move", fixedMsg("Effect", "Move units"), pickedUnits, reaches::ownUnits,
     fill(Gap::Cards, Gap::Line), fixedMsg("RulesText", "Move %1 to %2.")},
    {Operation::Hide, "hide", fixedMsg("Effect", "Hide units"), pickedUnits, reaches::ownUnits, fill(Gap::Cards),
     fixedMsg("RulesText", "Hide %1.")},
    {Operation::Withdraw, "withdraw", fixedMsg("Effect", "Withdraw units"),
     EffectShape{.main = MainValue::Count, .line = true, .filter = true}, reaches::ownUnits, fill(Gap::Cards),
     fixedMsg("RulesText", "Withdraw %1 from the battle.")},
    {Operation::AttackAgain, "attack-again", fixedMsg("Effect", "Attack again"), pickedUnits, reaches::ownUnits,
     fill(Gap::Cards), fixedMsg("RulesText", "Let %1 attack again this round.")},
    {Operation::Look, "look", fixedMsg("Effect", "Look at the enemy’s hand"),
     EffectShape{.main = MainValue::Flag, .enemyOnly = true},
     Reach{.places = anyOfPlaces(Where::Play, Where::Hand, Where::DeckTop), .unitsOnly = true, .harms = true},
     fill(Gap::Cards), fixedMsg("RulesText", "Look at %1.")},
    {Operation::Select, "select", fixedMsg("Effect", "Choose units"), pickedUnits,
     Reach{.places = anyOfPlaces(Where::Play), .harms = true}, fill(Gap::Cards), fixedMsg("RulesText", "Choose %1.")},
    {Operation::Shuffle, "shuffle", fixedMsg("Effect", "Shuffle the deck"),
     EffectShape{.main = MainValue::Flag, .side = true}, reaches::player, fill(),
     fixedMsg("RulesText", "Shuffle your deck."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent shuffles their deck.")})},
    {Operation::Lend, "lend", fixedMsg("Effect", "Resources for this round"),
     EffectShape{.side = true, .resource = true}, reaches::player, fill(Gap::Resources),
     fixedMsg("RulesText", "Gain %1 for this round."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent gains %1 for this round.")})},
    {Operation::Pay, "pay", fixedMsg("Effect", "Pay resources"), EffectShape{.side = true, .resource = true},
     reaches::player, fill(Gap::Resources), fixedMsg("RulesText", "Pay %1."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent pays %1.")})},
    {Operation::TakeInitiative, "initiative", fixedMsg("Effect", "Take the initiative"),
     EffectShape{.main = MainValue::Flag, .side = true}, reaches::player, fill(),
     fixedMsg("RulesText", "You have the initiative next round."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent has the initiative next round.")})},
    {Operation::Win, "win", fixedMsg("Effect", "Win the game"), EffectShape{.main = MainValue::Flag, .side = true},
     reaches::player, fill(), fixedMsg("RulesText", "You win the game."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent wins the game.")})},
    {Operation::LoseTrait, "revoke", fixedMsg("Effect", "Take a trait away"),
     EffectShape{.main = MainValue::Trait, .side = true, .line = true, .filter = true, .lasting = true},
     reaches::enemyUnits, fill(Gap::Cards, Gap::Trait, Gap::Terms), fixedMsg("RulesText", "Make %1 lose %2 %3.")},
    {Operation::Forbid, "no-attack", fixedMsg("Effect", "Forbid attacking"),
     EffectShape{.main = MainValue::Flag, .side = true, .line = true, .filter = true, .lasting = true},
     reaches::enemyUnits, fill(Gap::Cards, Gap::Ban, Gap::Terms), fixedMsg("RulesText", "Stop %1 from %2 %3.")},
    {Operation::CopyLimit, "copy-limit", fixedMsg("Effect", "Limit copies"), EffectShape{.lasting = true},
     reaches::player, fill(), fixedMsgPlural("RulesText", "A deck may have up to %n cop(y|ies) of this card."),
     unless(Variant{when::zero, fixedMsg("RulesText", "A deck may have any number of copies of this card.")})},
});
static_assert(std::ranges::all_of(operationRows, fillsItsSentences), "A sentence and its gaps do not match.");

template <>
struct Spellings<Operation> {
    static constexpr auto words = Table<operationRows>::spellings();
};

constexpr const OperationRow& rowOf(Operation operation) {
    return Table<operationRows>::row(operation);
}

constexpr const EffectShape& shapeOf(Operation operation) {
    return rowOf(operation).shape;
}

/// The effect that a file means when it gives nothing but the operation.
inline Effect defaultEffect(Operation operation) {
    return {.operation = operation,
            .selector = {.side = shapeOf(operation).enemyOnly ? Side::Enemy : Side::Own},
            .duration = shapeOf(operation).lasting ? Duration::Round : Duration::Instant};
}

} // namespace orbat
