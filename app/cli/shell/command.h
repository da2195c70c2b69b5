#pragma once

#include "core/text/problem.h"

#include <QString>

#include <functional>
#include <vector>

namespace orbat::cli {

class Invocation;

/// A failed `Result` is the third exit code: 2, for bad input or usage.
enum class Exit : std::uint8_t { Done = 0, No = 1 };

enum class Occurs : std::uint8_t { Once, Optional, OnceOrMore, AnyNumber };

struct Argument {
    QString name; // "DECK"
    Message help;
    Occurs occurs = Occurs::Once;
};

struct Option {
    QString name;  // Without its dashes. "output" is also `-o`.
    QString value; // "FILE", or empty for a switch.
    Message help;
    /// An option that may recur also takes the plain words after it: `--want A B` is `--want A --want B`.
    Occurs occurs = Occurs::Optional;
};

/// `--library`, `--json` and `--help` come with every command.
struct Command {
    QString name;
    Message summary;
    std::vector<Argument> arguments;
    std::vector<Option> options;
    std::function<Result<Exit>(Invocation&)> run;
    bool opensLibrary = true;
};

using Commands = std::vector<Command>;

} // namespace orbat::cli
