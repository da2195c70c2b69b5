#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

Command playCommand();
Command replayCommand();
Command rulesCommand();

inline Commands playCommands() {
    return {playCommand(), replayCommand(), rulesCommand()};
}

} // namespace orbat::cli
