#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

/// `odds`, `simulate`, `merge`, `report` and `advise`.
Commands labCommands();

} // namespace orbat::cli
