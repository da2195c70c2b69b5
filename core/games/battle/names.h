#pragma once

#include "core/games/battle/game.h"

#include <optional>
#include <string>
#include <string_view>

namespace orbat::battle {

Message sideName(Seat seat);
/// "10♥" or "High joker"
Message cardName(CardId card);
/// "10", "J"; empty for a joker.
std::string_view rankSign(CardId card);
std::string_view suitSign(Suit suit);
/// 1.3; empty for a card without a bonus.
Message bonusText(CardId card);
/// "dime ♥"
Message coinName(Suit suit);
Message kindName(UnitKind kind);
/// "Red battery 14"
Message unitName(const Position& position, UnitId id);
/// Its square, strength, status, coin and facing.
Message unitCondition(const Unit& unit);
/// Its name and condition.
Message unitText(const Position& position, UnitId id);
Message statusName(Status status);
Message facingName(Facing facing);
/// Its name and what it does.
Message terrainText(Terrain terrain, const HouseRules& house);
/// A side's score and the sizes of its hand and rout deck.
Message standingText(const Game& game, const View& view, Seat seat);
/// What the active side is asked to do.
Message prompt(const View& view);
Message resultText(const Game& game, const View& view);

/// The fixed spellings in moves and files: "10H" or "HJ", and "c4".
std::string cardCode(CardId card);
std::string squareCode(Square square);
std::optional<Square> parseSquare(std::string_view text);

} // namespace orbat::battle
