#pragma once

#include "core/games/hoi/view.h"

#include <QString>

namespace orbat::hoi::ui {

/// What the guided first game teaches at the viewer's present decision.
QString lessonFor(const View& view);

} // namespace orbat::hoi::ui
