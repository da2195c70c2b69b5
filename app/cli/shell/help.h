#pragma once

#include "app/cli/shell/command.h"
#include "app/cli/shell/console.h"

namespace orbat::cli {

/// "validate DECK [options]", with the required options spelled out.
QString usageOf(const Command& command);
/// "-o, --output FILE"
QString flagOf(const Option& option);

void printProgramHelp(Console& console, const Commands& commands);
void printCommandHelp(Console& console, const Command& command);

} // namespace orbat::cli
