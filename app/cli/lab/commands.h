#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

/// `odds`, `simulate`, `merge`, `report`, `advise`, `compare`, `build` and `balance`.
Commands labCommands();

} // namespace orbat::cli
