#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/cards/fields/field.h"
#include "core/cards/fields/typed_text.h"
#include "core/text/problem.h"

#include <span>
#include <string_view>
#include <vector>

namespace orbat {

struct FieldProblem {
    Field field = Field::Name;
    int item = -1; // Which attack, effect or custom field, from 0; -1 for the field as a whole.
    Message cause{};
    Message remedy{};

    [[nodiscard]] Problem at(Location where) const { return {std::move(where), cause, remedy}; }
};

using FieldProblems = std::vector<FieldProblem>;

/// All that keeps a card out of a library. The engine can play any card without such a problem, drafts aside.
/// `sets` declare the factions and traits that it may name besides the built-in ones.
FieldProblems checkCard(const Card& card, std::span<const CardSet> sets);

/// The two halves of `checkCard`, for readers that meet the declarations after the cards, or never.
FieldProblems checkValues(const Card& card);
FieldProblems checkLabels(const Card& card, std::span<const CardSet> sets);
/// Whether the card names any faction or trait that is not built in.
bool namesOtherLabels(const Card& card);

/// What is allowed but can hardly be meant, such as an HQ with no phase to be played in.
FieldProblems cardWarnings(const Card& card);

/// A set's id, name and declarations. The problems have no location.
Problems checkSet(const CardSet& set);

} // namespace orbat
