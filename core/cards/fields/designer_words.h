#pragma once

#include "core/cards/card.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Cells as designers write them before they have seen Orbat: "Base", "Level 1", "Suppress P2", "3 Inf", "Passive".

namespace orbat {

/// A cell taken apart into folded words, numbers and signs.
using CellWords = std::vector<std::string>;
CellWords wordsOfCell(std::string_view cell);

/// An empty cell, a dash, "n/a" or "none".
bool meansNothing(std::string_view cell);

/// Orbat's word for a designer's in a cell of this field: "suppression" for "suppress". Any other word stays.
std::string_view orbatsWord(Field field, std::string_view word);

/// The words that a cell of this field is made of; none for a field of numbers or free text.
std::vector<std::string_view> vocabularyOf(Field field);

/// The first word that has no meaning in a cell of this field; empty if there is none.
std::string strayWordIn(Field field, const CellWords& words);

/// What the heading or other cells of its row say about the attacks in a cell.
struct AttackContext {
    enum class BareNumber : std::uint8_t { Unclear, Piercing, Count };

    std::string range{};
    std::string piercing{};
    std::string target{};
    std::string count{};
    BareNumber bareNumber = BareNumber::Unclear; // The 2 of "Damage 2".
};
/// "+2 supply" or "-1 factory, +2 infra".
bool isSignedAmounts(std::string_view cell);
/// "2", "+2 VP" or "2 victory points".
std::optional<int> victoryPointsIn(std::string_view cell);
bool namesToken(const CellWords& words);
/// The slots "IIT + G", where `*` is any unit, or the attack "P2", in words. Empty if the cell is not in initials.
CellWords initialsSpeltOut(Field field, CellWords words);
bool hasBareNumber(const CellWords& attacks);

/// The words as a cell for `setCell`, which may still refuse it. It puts in `orbatsWord` for each.
std::string cellOfWords(Field field, const CellWords& words, const AttackContext& context = {});

/// What a cell of kinds and types, a tab's name or a title says about its cards: "Unit – Tank", "Passive HQ".
struct CardSort {
    std::vector<Kind> kinds{};
    std::vector<UnitType> types{};
    std::optional<bool> persistent{};
    int strayWords = 0;
};
CardSort sortNamedBy(const CellWords& words);

/// The trait with rules that a designer means by "AA" or "Rapid Reserve".
std::optional<Trait> traitMeantBy(std::string_view name);

/// The resource that cards of a kind are usually paid in.
Resource usualResource(Kind kind);

} // namespace orbat
