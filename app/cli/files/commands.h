#pragma once

#include "app/cli/shell/command.h"
#include <set>

namespace orbat::cli {

Command importCommand();
Command exportCommand();
Command convertCommand();
Command releaseCommand();
Command changelogCommand();

/// `--field`, and the custom fields that it names together with those ticked in the window.
Option fieldOption();
Result<std::set<std::string>> sharedFields(const Invocation& call, const std::string& setId);

inline Commands fileCommands() {
    return {importCommand(), exportCommand(), convertCommand(), releaseCommand(), changelogCommand()};
}

} // namespace orbat::cli
