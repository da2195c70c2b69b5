#pragma once

#include "app/desktop/games/common/easel.h"
#include "core/games/battle/unit.h"

namespace orbat::battle {

/// The colour of a side's pieces, and one of the same hue for lines and text on a panel.
QColor sideColor(Seat seat);
QColor sideInk(Seat seat, bool dark);

void paintTerrain(const Easel& easel, const QRectF& area, Terrain terrain, bool odd);
/// A domino or a die with its pips, facing, coins, map symbol and, unless `id` is `noUnit`, number.
void paintUnit(const Easel& easel, const QRectF& area, const Unit& unit, UnitId id);
/// Face down for `noCard`.
void paintCard(const Easel& easel, const QRectF& area, CardId card);

} // namespace orbat::battle
