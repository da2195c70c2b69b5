#pragma once

#include "app/desktop/games/common/easel.h"

#include <functional>
#include <string>

namespace orbat {

/// Draws a board or a scenario in the lobby, into a drawing of the given size.
using Poster = std::function<void(const Easel& easel, QSizeF extent)>;

/// The text must be that of a checked file.
Poster blitzkriegPoster(const std::string& text);
Poster battlePoster(const std::string& text);

} // namespace orbat
