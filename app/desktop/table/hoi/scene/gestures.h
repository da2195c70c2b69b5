#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

/// What clicks and drags mean. They only guess at an action: whether it is legal is for the game to say.
namespace orbat::hoi::ui {

/// Whether the action is done with this card.
bool belongsTo(const View& view, Action action, const TableCard& card);
void putLikeliestFirst(const View& view, std::vector<Action>& moves);

/// The card's likeliest legal move, or else the illegal one that the player must have meant.
std::optional<Action> meaningOfClick(const View& view, const TableCard& card);
/// `under` is the card or slot that it was let go over, if any.
std::optional<Action> meaningOfDrop(const View& view, const TableCard& card, Spot spot, const TableCard* under);

/// Whether a card's move is too costly or too unclear to make at one click.
bool clickOpensMenu(const View& view, const TableCard& card);

} // namespace orbat::hoi::ui
