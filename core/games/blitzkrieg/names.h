#pragma once

#include "core/games/blitzkrieg/game.h"

#include <string>

namespace orbat::blitzkrieg {

Message sideName(Seat seat);
/// "Elite army 4"
Message tokenName(const Token& token);
/// What an ability does; empty if it only names the token.
Message abilityText(Ability ability);
Message groundName(Ground ground);
/// "Propaganda 2"; empty for a plain space.
Message effectName(const Space& space);
Message effectText(const Space& space);
/// "B3 (Pacific)"
Message spaceName(const Game& game, std::size_t space);
/// The token on a space, or else its ground and effect.
Message spaceText(const Game& game, const Position& position, std::size_t space);
/// A side's score and the sizes of its reserve and bag.
Message standingText(const View& view, Seat seat);
/// "Axis +4"
Message markerName(int marker);
/// What the active side is asked to do, or the result.
Message prompt(const Position& position);
Message resultText(const Position& position);

/// The fixed spellings in moves: "elite-army-4", "B" and "B3".
std::string tokenCode(const Game& game, Kind kind);
std::string theatreCode(std::size_t theatre);
std::string spaceCode(const Game& game, std::size_t space);

} // namespace orbat::blitzkrieg
