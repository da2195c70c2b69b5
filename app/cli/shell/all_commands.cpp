#include "app/cli/shell/program.h"

#include "app/cli/decks/commands.h"
#include "app/cli/duel/commands.h"
#include "app/cli/files/commands.h"
#include "app/cli/lab/commands.h"
#include "app/cli/library/commands.h"
#include "app/cli/play/commands.h"
#include "app/cli/print/commands.h"

#include <algorithm>

namespace orbat::cli {
namespace {

bool readsDecks(const Command& command) {
    return std::ranges::count(command.arguments, "DECK", &Argument::name) > 0 ||
           std::ranges::count(command.options, "DECK", &Option::value) > 0;
}

} // namespace

Commands allCommands() {
    Commands all;
    const auto add = [&all](const Commands& group) { all.insert(all.end(), group.begin(), group.end()); };
    add(deckCommands());
    add(fileCommands());
    add(printCommands());
    add(playCommands());
    add(duelCommands());
    add(labCommands());
    add(libraryCommands());
    for (Command& command : all)
        if (readsDecks(command))
            command.options.push_back(
                {"encoding", "NAME", msg("Cli", "The code page of a deck file that is not Unicode, such as 1250")});
    return all;
}

} // namespace orbat::cli
