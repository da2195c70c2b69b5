#pragma once

#include "app/cli/shell/invocation.h"

namespace orbat::cli {

/// The options of every command.
std::vector<Option> commonOptions();

/// Takes the command's name out of a command line; empty if it has none.
QString takeCommandName(QStringList& arguments);

/// `QCommandLineParser` would take the query `-trait:frail` for flags, and knows no option with several values.
Result<Words> parseWords(const Command& command, const QStringList& arguments);

} // namespace orbat::cli
