#pragma once

#include "core/games/hoi/table/foresight.h"

namespace orbat::hoi {

/// An attack that nothing in sight can block.
struct FreeAttack {
    CardId doctrine;
    int points;
};

/// The one with the most VP that the player could make with their units and resources as they are.
std::optional<FreeAttack> freeAttack(const Foresight& sight, const State& known);

/// The attack or the defence that comes ready in the steps Battle and Respond, if any.
std::optional<Action> usualOpening(const Foresight& sight, const State& known);

/// From the step Draw: the player's armament phase, as it would be if they drew no more and the enemy did nothing
/// before it.
State atArmament(State drawing);

/// The doctrine whose use could no longer be paid after these actions, if that leaves the round without an attack.
/// Else `noCard`.
CardId attackGivenUp(const Foresight& sight, const State& known, std::span<const Action> actions);

/// What to ask before actions that lose the game or give up free VP. Empty for all others.
Message warningFor(const Foresight& sight, const State& known, std::span<const Action> actions);

/// "Forecast: yours 1 killed, 1 damaged; theirs 2 killed."
Message wordForecast(const Forecast& forecast, Seat viewer);

} // namespace orbat::hoi
