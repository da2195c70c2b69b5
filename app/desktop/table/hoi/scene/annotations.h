#pragma once

#include "app/desktop/table/hoi/scene/scene.h"

namespace orbat::hoi::ui {

/// Gives a card its caption, notes and threats: what its face does not say, and what a move would cost or do.
void annotate(const View& view, TableCard& card);

} // namespace orbat::hoi::ui
