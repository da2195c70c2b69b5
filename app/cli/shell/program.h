#pragma once

#include "app/cli/shell/command.h"
#include "app/cli/shell/console.h"

namespace orbat::cli {

/// In the order of `--help`.
Commands allCommands();

/// Runs a command line, given without the program's name, and returns the exit code.
int runProgram(const QStringList& arguments, Console& console);

} // namespace orbat::cli
