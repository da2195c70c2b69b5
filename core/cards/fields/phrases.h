#pragma once

#include "core/cards/card.h"
#include "core/text/problem.h"

#include <string>
#include <string_view>
#include <vector>

// The cells that hold more than a word or a list of words.

namespace orbat {

/// "close damage p1; battle 2x pin p1 vs infantry/support inverse"
std::string attacksPhrase(const std::vector<Attack>& attacks);
Result<std::vector<Attack>> typedAttacks(std::string_view text);

/// "infantry, infantry; extra: tank". The game's own "2 infantry + 1 tank" is read as the same.
std::string slotsPhrase(const Slots& slots);
Result<Slots> typedSlots(std::string_view text);

/// "infrastructure 1, factory -1". The word leads, so that no spreadsheet sees a formula.
std::string resourcesPhrase(const Resources& resources);
Result<Resources> typedResources(std::string_view text);

/// "vp: 1; token: pin, side: enemy, count: 1"
std::string effectsPhrase(const std::vector<Effect>& effects);
Result<std::vector<Effect>> typedEffects(std::string_view text);

/// "zoom 1.5, x 0.5, y 0.2", or any of the three.
std::string framingPhrase(const Framing& framing);
Result<Framing> typedFraming(std::string_view text);

/// "12 of 10x7 | face URL | back URL". The grid may be followed by ", unique back, sideways, shape 1".
std::string sheetCellPhrase(const SheetCell& cell);
Result<SheetCell> typedSheetCell(std::string_view text);

} // namespace orbat
