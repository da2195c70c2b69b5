#pragma once

#include "core/text/problem.h"
#include "database/formats/known_formats.h"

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
    Contents file{}; // What it holds, if it names a file. Help and completion then know its formats.
};

struct Option {
    QString name;  // Without its dashes. "output" is also `-o`.
    QString value; // "FILE", or empty for a switch.
    Message help;
    /// An option that may recur also takes the plain words after it: `--want A B` is `--want A --want B`.
    Occurs occurs = Occurs::Optional;
    Contents file{}; // As for an argument.

    [[nodiscard]] Access access() const { return name == "output" || name == "report" ? Access::Write : Access::Read; }
};

inline Argument deckArgument(Occurs occurs = Occurs::Once) {
    return {"DECK",
            msg("Decks", "A deck file, a deck code, or the name of a deck in the library"),
            occurs,
            {Content::Deck}};
}

inline Option fileOption(QString name, Message help, Contents file, Occurs occurs = Occurs::Optional) {
    return {std::move(name), "FILE", std::move(help), occurs, std::move(file)};
}

inline Option deckOption(QString name, Message help, Occurs occurs = Occurs::Optional) {
    return {std::move(name), "DECK", std::move(help), occurs, {Content::Deck}};
}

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
