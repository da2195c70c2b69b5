#pragma once

#include "database/store/repositories/card_repository.h"

namespace orbat::test {

/// Of the standard bot.
inline constexpr int gamesToBalanceMilitia = 30'000;

/// A small faction of its own, priced by the starter set's scale.
inline CardChanges militiaSet() {
    const auto infantry = [](const char* name, int cost, int armor, const Attack& attack) {
        return Card{.id = name,
                    .name = name,
                    .cost = {.factory = cost},
                    .armor = armor,
                    .types = {UnitType::Infantry},
                    .attacks = {attack}};
    };
    CardChanges set{{{.id = "militia", .name = "Militia", .factions = {{"militia", "Militia"}}}},
                    {infantry("Scouts", 1, 1, {.range = Range::Battle}), infantry("Wardens", 1, 1, {.piercing = 3}),
                     infantry("Hunters", 2, 1, {.range = Range::Battle, .piercing = 5}),
                     infantry("Guards", 2, 2, {.range = Range::Battle, .piercing = 4}),
                     infantry("Miners", 2, 1, {.token = Token::Kill, .piercing = 5}),
                     infantry("Foresters", 2, 1, {.piercing = 2, .count = 2})}};
    for (Card& card : set.cards) {
        card.set = card.faction = "militia";
        card.id.front() = static_cast<char>(card.id.front() - 'A' + 'a');
    }
    return set;
}

inline CardChanges withBargainAndDud(CardChanges set) {
    Card bargain = set.cards.front();
    bargain.id = "bargain";
    bargain.name = "Bargain";
    bargain.armor = 4;
    bargain.attacks = {{.range = Range::Artillery, .token = Token::Kill, .piercing = 5}};
    Card dud = set.cards[3];
    dud.id = "dud";
    dud.name = "Dud";
    dud.cost.factory = 8;
    set.cards.insert(set.cards.end(), {bargain, dud});
    return set;
}

} // namespace orbat::test
