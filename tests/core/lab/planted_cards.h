#pragma once

#include "core/decks/deck_edits.h"
#include "core/lab/balance/dials.h"
#include "tests/support/starter_field.h"

namespace orbat::test {

/// The starter set, and beside it a set whose cards' worth is plain without measuring.
struct PlantedCards : StarterField {
    Deck plain;

    PlantedCards() {
        const Card rifles{.id = "rifles",
                          .name = "Rifles",
                          .deck = DeckLimit::Unlimited,
                          .cost = {.factory = 1},
                          .types = {UnitType::Infantry},
                          .attacks = {Attack{}}};
        const auto doctrine = [](const char* id, const char* name, int points) {
            return Card{.id = id,
                        .name = name,
                        .kind = Kind::Doctrine,
                        .attacker = {{UnitClass::Infantry}},
                        .defender = {{UnitClass::Fighter}},
                        .breakthrough = {{.amount = points}}};
        };
        CardChanges changes{
            {{"planted", "Planted"}},
            {rifles,
             doctrine("march", "March", 1),
             doctrine("rush", "Rush", 2),
             {.id = "coup",
              .name = "Coup",
              .kind = Kind::Economy,
              .provides = {.factory = 1},
              .effects = {{.amount = 9}}},
             {.id = "dud", .name = "Dud", .cost = {.factory = 30}, .types = {UnitType::Tank}, .attacks = {Attack{}}},
             {.id = "sketch", .name = "Sketch", .kind = Kind::Draft}}};
        for (Card& card : changes.cards)
            card.set = "planted";
        must(library.cards().apply(changes));
        cards = catalogue();
        plain = deckOf({{"March", 5}, {"Rifles", 55}});
    }

    [[nodiscard]] Card card(std::string_view name) const { return cards->named(name).front()->card; }

    /// A study in which one card has been changed.
    template <class Change>
    [[nodiscard]] lab::Study studyWith(std::string_view name, std::int64_t games, Change change) const {
        lab::CardEdit edit{card(name), card(name)};
        change(edit.after);
        lab::Study changed = study(games);
        changed.catalogue = lab::withEdit(*cards, edit);
        return changed;
    }

    [[nodiscard]] DeckEntry entry(std::string_view name, int count = 1) const {
        return entryFor(cards->named(name).front()->card, count);
    }

    [[nodiscard]] Deck deckOf(std::initializer_list<std::pair<const char*, int>> entries) const {
        Deck made{"Deck"};
        for (const auto& [name, count] : entries)
            made.main.push_back(entry(name, count));
        return made;
    }
};

} // namespace orbat::test
