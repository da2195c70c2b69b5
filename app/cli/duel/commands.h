#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

Commands duelCommands();

} // namespace orbat::cli
