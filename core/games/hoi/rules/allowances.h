#pragma once

#include "core/games/hoi/game.h"

#include <algorithm>

namespace orbat::hoi {

/// How many reserves a player may bring from the hand in a battle (7.5).
inline int handReservesAllowed(const Game& game, const Assets& assets) {
    int total = 0;
    for (const Modifier modifier : assets.modifiers)
        if (const EffectFacts& effect = game.effect(modifier.effect); effect.operation == Operation::HandReserves)
            total += std::max(1, effect.amount) * modifier.strength;
    return total;
}

/// A doctrine's side with the extra slots that the player's lasting effects add.
inline SlotFacts withAddedSlots(const Game& game, const Assets& assets, SlotFacts slots) {
    for (const Modifier modifier : assets.modifiers)
        if (const EffectFacts& effect = game.effect(modifier.effect); effect.operation == Operation::AddSlot)
            for (int copy = 0; copy < modifier.strength * effect.amount && !slots.wanted.full(); ++copy)
                slots.wanted.push_back(effect.slot);
    return slots;
}

/// Whether a card has had its one use of an ability (12.6).
inline bool hasBeenUsed(const Game& game, const Player& player, AbilityId ability, Ref card) {
    const Usage* usage = std::ranges::find(player.usages, ability, &Usage::ability);
    if (usage == player.usages.end())
        return false;
    if (card.place != noPlace)
        return Places(usage->places).has(card.place) && player.army.serials[card.place] == card.serial;
    const auto gives = [&](CardId other) { return game.facts(other).hasAbility(ability); };
    return usage->offTheLines >= std::max<std::ptrdiff_t>(1, std::ranges::count_if(player.assets.inPlay, gives));
}

} // namespace orbat::hoi
