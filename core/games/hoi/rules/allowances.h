#pragma once

#include "core/games/hoi/game.h"

#include <algorithm>

namespace orbat::hoi {

/// How much of a lasting operation a player has in force, such as reserves from the hand.
inline int allowance(const Game& game, const Assets& assets, Operation operation) {
    int total = 0;
    for (const Modifier modifier : assets.modifiers)
        if (const EffectFacts& effect = game.effect(modifier.effect); effect.operation == operation)
            total += std::max(1, effect.amount) * modifier.times;
    return total;
}

/// A doctrine's side with the extra slots that the player's lasting effects add.
inline SlotFacts withAddedSlots(const Game& game, const Assets& assets, SlotFacts slots) {
    for (const Modifier modifier : assets.modifiers)
        if (const EffectFacts& effect = game.effect(modifier.effect); effect.operation == Operation::AddSlot)
            for (int copy = 0; copy < modifier.times && !slots.wanted.full(); ++copy)
                slots.wanted.push_back(effect.slot);
    return slots;
}

} // namespace orbat::hoi
