#pragma once

#include "core/cards/card.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

// What most code asks about a card's fields. The answers come from `field_table.h`.

namespace orbat {

/// The headers of a card spreadsheet: `allOf<Field>()` lists every field but `Custom`.
template <>
struct Spellings<Field> {
    static const std::array<std::string_view, static_cast<std::size_t>(Field::Custom)> words;
};

Message nameOf(Field field);

/// The field that a header names, in any letter case, and in usual other spellings such as "Armour" or "Type".
std::optional<Field> findField(std::string_view header);

bool usesField(Kind kind, Field field);

/// Fields that hold whole numbers, which a spreadsheet should store as numbers.
bool isNumberField(Field field);
/// Fields that hold a picture, or say something about one.
bool concernsPicture(Field field);

/// The columns of a spreadsheet of these cards: every field, less the seldom used ones that none of them uses.
std::vector<Field> columnsFor(std::span<const Card* const> cards);

bool sameField(const Card& left, const Card& right, Field field);
bool hasDefault(const Card& card, Field field);
void copyField(const Card& from, Card& to, Field field);
void clearField(Card& card, Field field);

/// Puts every field that the card's kind does not use back to its default.
void clearUnusedFields(Card& card);

} // namespace orbat
