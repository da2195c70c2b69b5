#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

Command printCommand();
Command renderCommand();
Command themeCommand();

inline Commands printCommands() {
    return {printCommand(), renderCommand(), themeCommand()};
}

} // namespace orbat::cli
