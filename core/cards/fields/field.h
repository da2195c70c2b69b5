#pragma once

#include "core/cards/card.h"

#include <optional>
#include <string_view>

namespace orbat {

/// The columns of a card spreadsheet, in their usual order: `allOf<Field>()`. `spell` gives the header.
/// `Custom` stands for all custom fields in a problem, and is no column.
enum class Field : std::uint8_t {
    Id,
    Name,
    Kind,
    Faction,
    Types,
    Factory,
    Infrastructure,
    Supply,
    Tech,
    Armor,
    Traits,
    Attacks,
    Provides,
    UseCost,
    Attacker,
    Defender,
    Breakthrough,
    Phases,
    Persistent,
    Effects,
    Deck,
    Side,
    Text,
    Flavor,
    Art,
    Face,
    Silhouette,
    Tabletop,
    Custom
};

template <>
struct Spellings<Field> {
    static constexpr auto words =
        spellings("id", "name", "kind", "faction", "types", "factory", "infrastructure", "supply", "tech", "armor",
                  "traits", "attacks", "provides", "use_cost", "attacker", "defender", "breakthrough", "phases",
                  "persistent", "effects", "deck", "side", "text", "flavor", "art", "face", "silhouette", "tabletop");
};

Message nameOf(Field field);

/// The field that a header names, in any letter case, and in usual other spellings such as "Armour" or "Type".
std::optional<Field> findField(std::string_view header);

bool usesField(Kind kind, Field field);

/// Fields that hold whole numbers, which a spreadsheet should store as numbers.
bool isNumberField(Field field);

bool sameField(const Card& left, const Card& right, Field field);
void copyField(const Card& from, Card& to, Field field);

/// Puts every field that the card's kind does not use back to its default.
void clearUnusedFields(Card& card);

} // namespace orbat
