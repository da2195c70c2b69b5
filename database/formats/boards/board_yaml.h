#pragma once

#include "core/games/blitzkrieg/board.h"
#include "core/text/problem.h"

#include <string>
#include <string_view>

namespace orbat::blitzkrieg {

/// Reads a board and its tokens, and refuses one that cannot be played.
Result<Board> readBoard(std::string_view utf8, const std::string& fileName);

} // namespace orbat::blitzkrieg
