#pragma once

#include "core/cards/operation_row.h"

// To add an operation: name it here, give it a row, play it in `core/games/hoi/rules/effects.cpp`, and value it in
// `core/games/hoi/bots/appraisal.cpp`.

namespace orbat {

/// Files name the operation as a key that holds its main value: `{vp: 1}`, `{token: pin, side: enemy}`.
enum class Operation : std::uint8_t {
    Vp = 0,       // A player gains `amount` VP, or loses them if it is negative; never below 0.
    Draw,         // A player draws `amount` cards for free, up to the hand limit.
    Discard,      // A player discards `amount` cards of their choice.
    Search,       // The owner takes up to `amount` selected cards from their deck, then shuffles it.
    Add,          // A player gains `amount` of `resource` for good; it arrives spent (6.3).
    Remove,       // A player loses `amount` of `resource` for good, spent ones first.
    Exhaust,      // `amount` of a player's `resource` is spent; what they lack now stays spent next round.
    Refresh,      // `amount` of a player's spent `resource` comes back.
    GiveToken,    // Selected units take `token` with `piercing`.
    Repair,       // Selected damaged units become ready.
    Resupply,     // Selected pinned and suppressed units become ready.
    Reveal,       // Selected hidden units turn face up.
    Cost,         // Selected cards cost `amount` more of their kind's own resource to play; never below 0.
    Armor,        // Selected units have `amount` more armor.
    Piercing,     // Selected units' attacks have `amount` more piercing.
    GrantTrait,   // Selected units have `trait`.
    AddSlot,      // The owner's forces have one more extra slot, for `slot`.
    HandReserves, // The owner may bring up to `amount` reserves from the hand in a battle, for free (7.5).
    HandSwap,     // The owner's units may Swap with the hand (8.9).
};

inline constexpr auto operationRows = std::to_array<OperationRow>({
    {Operation::Vp, "vp", fixedMsg("Effect", "Victory points"), EffectShape{.negative = true, .side = true},
     fill(Gap::Number), fixedMsg("RulesText", "Gain %1 VP."),
     unless(Variant{when::enemyAndNegative, fixedMsg("RulesText", "Your opponent loses %1 VP.")},
            Variant{when::enemy, fixedMsg("RulesText", "Your opponent gains %1 VP.")},
            Variant{when::negative, fixedMsg("RulesText", "Lose %1 VP.")})},
    {Operation::Draw, "draw", fixedMsg("Effect", "Draw cards"), EffectShape{.side = true}, fill(),
     fixedMsgPlural("RulesText", "Draw %n card(s)."),
     unless(Variant{when::enemy, fixedMsgPlural("RulesText", "Your opponent draws %n card(s).")})},
    {Operation::Discard, "discard", fixedMsg("Effect", "Discard cards"), EffectShape{.side = true}, fill(),
     fixedMsgPlural("RulesText", "Discard %n card(s)."),
     unless(Variant{when::enemy, fixedMsgPlural("RulesText", "Your opponent discards %n card(s).")})},
    {Operation::Search, "search", fixedMsg("Effect", "Search the deck"), EffectShape{.filter = true, .kind = true},
     fill(Gap::Filter), fixedMsgPlural("RulesText", "Search your deck for up to %n %1 card(s)."),
     unless(Variant{when::anyCard, fixedMsgPlural("RulesText", "Search your deck for up to %n card(s).")})},
    {Operation::Add, "add", fixedMsg("Effect", "Add resources"),
     EffectShape{.side = true, .resource = true, .tech = true}, fill(Gap::Resources),
     fixedMsg("RulesText", "Gain %1 for good."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent gains %1 for good.")})},
    {Operation::Remove, "remove", fixedMsg("Effect", "Remove resources"),
     EffectShape{.side = true, .resource = true, .tech = true}, fill(Gap::Resources),
     fixedMsg("RulesText", "Lose %1 for good."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent loses %1 for good.")})},
    {Operation::Exhaust, "exhaust", fixedMsg("Effect", "Exhaust resources"),
     EffectShape{.side = true, .resource = true}, fill(Gap::Resources), fixedMsg("RulesText", "Exhaust %1."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent exhausts %1.")})},
    {Operation::Refresh, "refresh", fixedMsg("Effect", "Refresh resources"),
     EffectShape{.side = true, .resource = true}, fill(Gap::Resources), fixedMsg("RulesText", "Refresh %1."),
     unless(Variant{when::enemy, fixedMsg("RulesText", "Your opponent refreshes %1.")})},
    {Operation::GiveToken, "token", fixedMsg("Effect", "Give a token"),
     EffectShape{.main = MainValue::Token, .side = true, .line = true, .filter = true}, fill(Gap::Units, Gap::Piercing),
     fixedMsg("RulesText", "Pin %1 (piercing %2)."),
     unless(Variant{when::token<Token::Suppression>, fixedMsg("RulesText", "Suppress %1 (piercing %2).")},
            Variant{when::token<Token::Damage>, fixedMsg("RulesText", "Damage %1 (piercing %2).")},
            Variant{when::token<Token::Kill>, fixedMsg("RulesText", "Kill %1 (piercing %2).")})},
    {Operation::Repair, "repair", fixedMsg("Effect", "Repair units"),
     EffectShape{.main = MainValue::Count, .side = true, .line = true, .filter = true}, fill(Gap::Units),
     fixedMsg("RulesText", "Repair %1.")},
    {Operation::Resupply, "resupply", fixedMsg("Effect", "Resupply units"),
     EffectShape{.main = MainValue::Count, .side = true, .line = true, .filter = true}, fill(Gap::Units),
     fixedMsg("RulesText", "Resupply %1.")},
    // It has no filter, as choosing by type or trait would tell what a face-down card is.
    {Operation::Reveal, "reveal", fixedMsg("Effect", "Reveal units"),
     EffectShape{.main = MainValue::Count, .enemyOnly = true, .line = true}, fill(Gap::Units),
     fixedMsg("RulesText", "Reveal %1.")},
    {Operation::Cost, "cost", fixedMsg("Effect", "Change cost"),
     EffectShape{.negative = true, .side = true, .filter = true, .kind = true, .lasting = true},
     fill(Gap::Cards, Gap::Number, Gap::Duration), fixedMsg("RulesText", "Make %1 cost %2 more %3."),
     unless(Variant{when::negative, fixedMsg("RulesText", "Make %1 cost %2 less %3.")})},
    {Operation::Armor, "armor", fixedMsg("Effect", "Change armor"),
     EffectShape{.negative = true, .side = true, .line = true, .filter = true, .lasting = true},
     fill(Gap::Units, Gap::Change, Gap::Duration), fixedMsg("RulesText", "Give %1 %2 armor %3.")},
    {Operation::Piercing, "piercing", fixedMsg("Effect", "Change piercing"),
     EffectShape{.negative = true, .side = true, .line = true, .filter = true, .lasting = true},
     fill(Gap::Units, Gap::Change, Gap::Duration), fixedMsg("RulesText", "Give %1 %2 piercing %3.")},
    {Operation::GrantTrait, "grant", fixedMsg("Effect", "Grant a trait"),
     EffectShape{.main = MainValue::Trait, .side = true, .line = true, .filter = true, .lasting = true},
     fill(Gap::Units, Gap::Trait, Gap::Duration), fixedMsg("RulesText", "Give %1 %2 %3.")},
    {Operation::AddSlot, "slot", fixedMsg("Effect", "Add a slot"),
     EffectShape{.main = MainValue::Slot, .lasting = true}, fill(Gap::Slot, Gap::Duration),
     fixedMsg("RulesText", "Your forces have an extra %1 slot %2."),
     unless(Variant{when::anySlot, fixedMsg("RulesText", "Your forces have an extra slot for any unit %1.")})},
    {Operation::HandReserves, "hand-reserves", fixedMsg("Effect", "Reserves from the hand"),
     EffectShape{.lasting = true}, fill(Gap::Duration),
     fixedMsgPlural("RulesText", "You may bring up to %n free reserve(s) from your hand %1.")},
    {Operation::HandSwap, "hand-swap", fixedMsg("Effect", "Swap with the hand"),
     EffectShape{.main = MainValue::Flag, .lasting = true}, fill(Gap::Duration),
     fixedMsg("RulesText", "Your units may Swap with your hand %1.")},
});
static_assert(std::ranges::all_of(operationRows, fillsItsSentence), "A sentence and its gaps do not match.");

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
