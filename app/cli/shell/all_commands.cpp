#include "app/cli/shell/program.h"

#include "app/cli/library/commands.h"
#if __has_include("app/cli/decks/commands.h")
#include "app/cli/decks/commands.h"
#define ORBAT_HAS_DECKS
#endif
#if __has_include("app/cli/files/commands.h")
#include "app/cli/files/commands.h"
#define ORBAT_HAS_FILES
#endif
#if __has_include("app/cli/print/commands.h")
#include "app/cli/print/commands.h"
#define ORBAT_HAS_PRINT
#endif
#if __has_include("app/cli/play/commands.h")
#include "app/cli/play/commands.h"
#define ORBAT_HAS_PLAY
#endif
#if __has_include("app/cli/duel/commands.h")
#include "app/cli/duel/commands.h"
#define ORBAT_HAS_DUEL
#endif
#if __has_include("app/cli/lab/commands.h")
#include "app/cli/lab/commands.h"
#define ORBAT_HAS_LAB
#endif

namespace orbat::cli {

Commands allCommands() {
    Commands all;
    const auto add = [&all](const Commands& group) { all.insert(all.end(), group.begin(), group.end()); };
#ifdef ORBAT_HAS_DECKS
    add(deckCommands());
#endif
#ifdef ORBAT_HAS_FILES
    add(fileCommands());
#endif
#ifdef ORBAT_HAS_PRINT
    add(printCommands());
#endif
#ifdef ORBAT_HAS_PLAY
    add(playCommands());
#endif
#ifdef ORBAT_HAS_DUEL
    add(duelCommands());
#endif
#ifdef ORBAT_HAS_LAB
    add(labCommands());
#endif
    add(libraryCommands());
    return all;
}

} // namespace orbat::cli
