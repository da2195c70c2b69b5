#pragma once

#include "app/cli/shell/invocation.h"

namespace orbat::cli {

/// Refuses a command line on which an output would replace a file that the command reads, or its other output.
Result<> checkOutputs(const Command& command, const Invocation& call);

} // namespace orbat::cli
