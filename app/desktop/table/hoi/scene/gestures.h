#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

namespace orbat::hoi::ui {

// What clicks and drags mean. They only guess at an action: whether it is legal is for the game to say.

constexpr bool usesAbility(Action action) {
    return action.verb == Verb::Use || action.verb == Verb::UseCard;
}

/// Whether the action is done with this card.
bool belongsTo(const Aide& aide, Action action, const TableCard& card);
void putLikeliestFirst(std::vector<Action>& moves);
/// Whether it is always on offer and rarely wanted, so that no card is lit for it.
bool isHousekeeping(Step step, Action action);

/// The card's likeliest move, or else the illegal one that the player must have meant.
std::optional<Action> meaningOfClick(const Aide& aide, const TableCard& card);
/// `under` is the card that it was let go over, if any.
std::optional<Action> meaningOfDrop(const Aide& aide, const TableCard& card, Spot spot, const TableCard* under);
/// Whether a card's move is too costly or too unclear to make at one click.
bool clickOpensMenu(const Aide& aide, const TableCard& card);

} // namespace orbat::hoi::ui
