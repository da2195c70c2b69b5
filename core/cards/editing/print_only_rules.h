#pragma once

#include "core/cards/editing/cell_edits.h"

#include <optional>
#include <span>
#include <string>

// Only `ability` is played. These find a rule that a designer has written somewhere else, and move it there.

namespace orbat {

struct PrintOnlyRule {
    CardColumn source{};     // `text`, or a custom field called "Ability".
    bool playsWhole = false; // As an ability, each of its sentences would play.
    bool repeats = false;    // It says only what the card does already.
};

std::optional<PrintOnlyRule> findPrintOnlyRule(const Card& card, std::span<const CardSet> sets);

/// Whether the card says something outside its ability that reads like a rule, and that it does not do.
bool hasPrintOnlyRule(const Card& card, std::span<const CardSet> sets);

/// Moves the words of `source` to the end of the ability, unless that has them already.
void moveToAbility(Card& card, const CardColumn& source);

/// Adds words to the ability as a paragraph of their own.
void addToAbility(Card& card, std::string_view words);

/// The ability for a cell of effects or of a breakthrough that is in plain words. It fails unless all of it plays.
Result<std::string> abilityForCell(Field field, std::string_view words, const Card& card,
                                   std::span<const CardSet> sets);

/// A guess from English key words, for text that the grammar cannot read. It only ever leads to a warning.
bool readsLikeRule(std::string_view text);

} // namespace orbat
