#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

Command searchCommand();
Command decksCommand();
Command validateCommand();
Command saveCommand();
Command diffCommand();
Command formatsCommand();

inline Commands deckCommands() {
    return {searchCommand(), decksCommand(), validateCommand(), saveCommand(), diffCommand(), formatsCommand()};
}

} // namespace orbat::cli
