#pragma once

#include "app/cli/shell/command.h"

namespace orbat::cli {

Command searchCommand();
Command decksCommand();
Command validateCommand();
Command saveCommand();
Command tagCommand();
Command diffCommand();
Command formatsCommand();

inline Commands deckCommands() {
    return {searchCommand(), decksCommand(), validateCommand(), saveCommand(),
            tagCommand(),    diffCommand(),  formatsCommand()};
}

} // namespace orbat::cli
