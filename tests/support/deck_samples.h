#pragma once

#include "core/cards/catalogue.h"
#include "core/cards/operations.h"
#include "core/decks/deck_edits.h"
#include "core/decks/resolve.h"
#include "core/text/folding.h"

#include <initializer_list>
#include <utility>

namespace orbat::test {

inline Card sampleCard(const std::string& name, Kind kind, const std::string& faction = "neutral") {
    return {.set = "base", .id = slug(name), .name = name, .kind = kind, .faction = faction};
}

inline Card sampleUnit(const std::string& name, std::vector<UnitType> types, const std::string& faction = "neutral") {
    Card card = sampleCard(name, Kind::Unit, faction);
    card.types = std::move(types);
    card.cost.factory = 1;
    return card;
}

/// A few cards of every kind. The set "mine" comes before "base", and both have "Rifles".
inline CataloguePtr sampleCatalogue() {
    std::vector<Card> cards;
    const auto add = [&cards](Card card) -> Card& { return cards.emplace_back(std::move(card)); };
    add(sampleUnit("Rifles", {UnitType::Infantry})).attacks = {{.range = Range::Close}};
    add(sampleUnit("Rifles", {UnitType::Infantry})).set = "mine";
    add(sampleUnit("Łódź Militia", {UnitType::Infantry}, "allies")).traits = {"frail", "home-guard"};
    add(sampleUnit("Wire", {UnitType::Infantry})).traits = {"obstacle"};
    add(sampleUnit("Mortar", {UnitType::Support})).attacks = {{.range = Range::Artillery, .token = Token::Pin}};
    add(sampleUnit("Flak", {UnitType::Support})).traits = {"anti-air"};
    add(sampleUnit("Sky \"Hunter\"", {UnitType::Fighter}, "allies")).flavor = "Über den Wolken";
    add(sampleUnit("T-34 (1943)", {UnitType::Tank}, "comintern")).armor = 3;
    Card& tiger = add(sampleUnit("Königstiger", {UnitType::Tank}, "axis"));
    tiger.cost = {.factory = 4, .supply = 1};
    tiger.armor = 5;
    tiger.tech = 2;
    tiger.traits = {"unreliable"};
    tiger.attacks = {{.range = Range::Battle, .token = Token::Kill, .piercing = 4}, {.piercing = 2}};
    add(sampleCard("Factory", Kind::Economy)).deck = DeckLimit::Unlimited;
    Card& laboratory = add(sampleCard("Laboratory", Kind::Economy));
    laboratory.deck = DeckLimit::Never;
    laboratory.cost.infrastructure = 3;
    laboratory.provides.tech = 1;
    Card& assault = add(sampleCard("Assault", Kind::Doctrine));
    assault.attacker.front = {UnitClass::Infantry, UnitClass::Infantry};
    assault.defender.front = {UnitClass::Infantry};
    assault.breakthrough = {{.operation = Operation::Draw, .amount = 2}};
    add(sampleCard("Air Watch", Kind::Doctrine)).defender.front = {UnitClass::Air};
    add(sampleCard("Operation: Torch", Kind::Hq)).text = "Land at dawn.";
    add(sampleCard("Scan 1", Kind::Draft));
    std::vector<CardSet> sets{{.id = "mine"}, {.id = "base", .traits = {{.id = "home-guard", .name = "Volunteers"}}}};
    return std::make_shared<const Catalogue>(std::move(sets), std::move(cards));
}

/// A main pile of names, each from the set "base" if it is there.
inline Deck sampleDeck(const Catalogue& catalogue, std::initializer_list<std::pair<int, const char*>> lines) {
    Deck deck;
    for (const auto& [count, name] : lines)
        deck.main.push_back({.name = name, .card = {.set = "base"}, .count = count});
    return resolveDeck(std::move(deck), catalogue).deck;
}

} // namespace orbat::test
