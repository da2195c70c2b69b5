#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

Command checkCommand();
Command backupCommand();
Command restoreCommand();

inline Commands libraryCommands() {
    return {checkCommand(), backupCommand(), restoreCommand()};
}

} // namespace orbat::cli
