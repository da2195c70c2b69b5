#pragma once

#include "core/games/hoi/game.h"

#include <algorithm>

namespace orbat::hoi {

/// The levels of tech that a player lacks for a card (6.1, 11.1).
inline int techLacking(const Game& game, const Assets& assets, const CardFacts& card) {
    return game.classic() ? 0 : std::max(0, card.tech - assets.owned.tech);
}

/// What one player's lasting effects on `side` add to the price of a card.
inline int priceChange(const Game& game, const Assets& assets, Side side, const CardFacts& card) {
    int change = 0;
    for (const Modifier modifier : assets.modifiers) {
        const EffectFacts& effect = game.effect(modifier.effect);
        if (effect.operation == Operation::Cost && effect.side == side && effect.selects(card))
            change += effect.amount * modifier.times;
    }
    return change;
}

/// To play or buy a card (6.1, 6.3, 6.6, 6.7), given the tech lacking and what effects change.
inline Stock priceToPlay(const CardFacts& card, int lacking, int change) {
    const int unit = int{card.kind == Kind::Unit};
    const int economy = int{card.kind == Kind::Economy};
    const auto adjusted = [](int price) { return std::clamp(price, 0, capacity::resource + 1); };
    return Stock::of(adjusted(card.cost.factory + unit * (lacking + change)),
                     adjusted(card.cost.infrastructure + economy * (lacking + change)),
                     adjusted(card.cost.supply + (1 - unit - economy) * change));
}

inline Stock priceToPlay(const Game& game, const Assets& own, const Assets& enemy, const CardFacts& card) {
    const int change = game.changesPrices()
                           ? priceChange(game, own, Side::Own, card) + priceChange(game, enemy, Side::Enemy, card)
                           : 0;
    return priceToPlay(card, techLacking(game, own, card), change);
}

/// To make a unit ready (4.2, 4.3).
inline Stock priceToRestore(const Game& game, const Assets& assets, const Piece& unit) {
    if (unit.condition != Condition::Damaged)
        return Stock::of(0, 0, unit.has(Trait::FreeSupply) ? 0 : 1);
    const CardFacts& card = game.facts(unit.card);
    return Stock::of(card.cost.factory + techLacking(game, assets, card), 0, 0);
}

inline constexpr Stock priceToDraw = Stock::of(0, 1, 0);

/// What a card removes must be there (6.3).
constexpr bool canProvide(Stock owned, Stock provides) {
    return owned.factory + provides.factory >= 0 && owned.infrastructure + provides.infrastructure >= 0 &&
           owned.supply + provides.supply >= 0 && owned.tech + provides.tech >= 0;
}

} // namespace orbat::hoi
