#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

namespace orbat::hoi::ui {

/// Gives a card its face, cue, tag and notes: what its print does not say, and what a move would cost or do.
/// `view` is the one that the aide shows, and `call` is null unless the player is asked.
void annotate(const Aide& aide, const View& view, const Call* call, TableCard& card);

} // namespace orbat::hoi::ui
