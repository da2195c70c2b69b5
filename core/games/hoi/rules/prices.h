#pragma once

#include "core/games/hoi/game.h"

#include <algorithm>

namespace orbat::hoi {

/// The levels of tech that a player lacks for a card (6.1, 11.1).
inline int techLacking(const Game& game, const Assets& assets, const CardFacts& card) {
    return game.classic() ? 0 : std::max(0, card.tech - assets.owned.tech);
}

/// To play or buy a card before any effect (6.1, 6.3, 6.6, 6.7).
inline Stock printedPrice(const Game& game, const Assets& assets, const CardFacts& card) {
    const int lacking = techLacking(game, assets, card);
    return Stock::of(card.cost.factory + int{card.kind == Kind::Unit} * lacking,
                     card.cost.infrastructure + int{card.kind == Kind::Economy} * lacking, card.cost.supply);
}

/// To make a unit ready before any effect (4.2, 4.3).
inline Stock printedPriceToRestore(const Game& game, const Assets& assets, const Piece& unit) {
    if (unit.condition != Condition::Damaged)
        return Stock::of(0, 0, unit.has(Trait::FreeSupply) ? 0 : 1);
    const CardFacts& card = game.facts(unit.card);
    return Stock::of(card.cost.factory + techLacking(game, assets, card), 0, 0);
}

/// False if a card off the field surely costs what it shows.
inline bool hasChangedPrices(const Game& game, const Assets& one, const Assets& other, CardId card) {
    return ((one.influence | other.influence | game.facts(card).influence) & influence::prices) != 0;
}

// What a player pays now, with lasting effects.
Stock priceToPlay(const Game& game, const State& state, Seat seat, CardId card);
Stock priceToRestore(const Game& game, const State& state, Seat seat, Place unit);
Stock priceToUse(const Game& game, const State& state, Seat seat, CardId doctrine);
Stock priceToDraw(const Game& game, const State& state, Seat seat);

/// For `Ban::Playing` a card, and for `Ban::Drawing` with `noCard`.
bool isForbidden(const Game& game, const State& state, Seat seat, Ban ban, CardId card);

constexpr Ban banOnRestoring(const Piece& unit) {
    return unit.condition == Condition::Damaged ? Ban::BeingRepaired : Ban::BeingResupplied;
}

/// What a card removes must be there (6.3).
constexpr bool canProvide(Stock owned, Stock provides) {
    return owned.factory + provides.factory >= 0 && owned.infrastructure + provides.infrastructure >= 0 &&
           owned.supply + provides.supply >= 0 && owned.tech + provides.tech >= 0;
}

} // namespace orbat::hoi
