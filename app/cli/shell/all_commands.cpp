#include "app/cli/shell/program.h"

#include "app/cli/decks/commands.h"
#include "app/cli/duel/commands.h"
#include "app/cli/files/commands.h"
#include "app/cli/lab/commands.h"
#include "app/cli/library/commands.h"
#include "app/cli/play/commands.h"
#include "app/cli/print/commands.h"

namespace orbat::cli {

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
    return all;
}

} // namespace orbat::cli
