#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

Command playCommand();
Command hostCommand();
Command joinCommand();
Command replayCommand();
Command rulesCommand();

inline Commands playCommands() {
    return {playCommand(), hostCommand(), joinCommand(), replayCommand(), rulesCommand()};
}

} // namespace orbat::cli
