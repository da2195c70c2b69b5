#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

Command importCommand();
Command exportCommand();
Command convertCommand();

inline Commands fileCommands() {
    return {importCommand(), exportCommand(), convertCommand()};
}

} // namespace orbat::cli
