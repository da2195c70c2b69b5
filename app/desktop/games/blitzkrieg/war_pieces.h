#pragma once

#include "app/desktop/games/common/easel.h"
#include "core/engine/game.h"
#include "core/games/blitzkrieg/board.h"

#include <optional>

namespace orbat::blitzkrieg {

/// The colour of a side's pieces, and one of the same hue for lines and text on a panel.
QColor sideColor(Seat seat);
QColor sideInk(Seat seat, bool dark);

/// A blank piece: square for the Axis and round for the Allies, so that colour is never the only sign.
void paintChip(const Easel& easel, const QRectF& area, Seat seat, const QColor& fill, const QPen& edge);
/// `worth` is what it counted for, once it is on the board.
void paintToken(const Easel& easel, const QRectF& area, const Token& token, Seat seat, std::optional<int> worth = {});
void paintSpace(const Easel& easel, const QRectF& area, const Space& space);

} // namespace orbat::blitzkrieg
