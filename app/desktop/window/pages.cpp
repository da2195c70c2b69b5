#include "app/desktop/window/pages.h"

#include "app/desktop/style/icons.h"
#include "core/engine/saved_game.h"
#if __has_include("app/desktop/decks/workspace.h")
#include "app/desktop/decks/workspace.h"
#define ORBAT_HAS_DECKS
#endif
#if __has_include("app/desktop/cards/workspace.h")
#include "app/desktop/cards/workspace.h"
#define ORBAT_HAS_CARDS
#endif
#if __has_include("app/desktop/table/workspace.h")
#include "app/desktop/table/workspace.h"
#define ORBAT_HAS_TABLE
#endif
#if __has_include("app/desktop/lab/workspace.h")
#include "app/desktop/lab/workspace.h"
#define ORBAT_HAS_LAB
#endif
#if __has_include("app/desktop/print/workspace.h")
#include "app/desktop/print/workspace.h"
#define ORBAT_HAS_PRINT
#endif
#if __has_include("app/desktop/games/workspace.h")
#include "app/desktop/games/workspace.h"
#define ORBAT_HAS_GAMES
#endif

#include <array>

namespace orbat {
namespace {

template <class... Requests>
bool isOneOf(const Request& request) {
    return (std::holds_alternative<Requests>(request) || ...);
}

} // namespace

Message titleOf(Page page) {
    switch (page) {
    case Page::Decks:
        return msg("Pages", "Decks");
    case Page::Cards:
        return msg("Pages", "Cards");
    case Page::Table:
        return msg("Pages", "Playtest");
    case Page::Lab:
        return msg("Pages", "Lab");
    case Page::Print:
        return msg("Pages", "Print");
    case Page::Games:
        return msg("Pages", "Other games");
    }
    return {};
}

QIcon iconOf(Page page) {
    constexpr std::array names{"deck", "cards", "flag", "lab", "print", "games"};
    return icon(names[static_cast<std::size_t>(page)]);
}

Workspace* makeWorkspace(Page page, [[maybe_unused]] Desk& desk) {
    switch (page) {
#ifdef ORBAT_HAS_DECKS
    case Page::Decks:
        return makeDecksWorkspace(desk);
#endif
#ifdef ORBAT_HAS_CARDS
    case Page::Cards:
        return makeCardsWorkspace(desk);
#endif
#ifdef ORBAT_HAS_TABLE
    case Page::Table:
        return makeTableWorkspace(desk);
#endif
#ifdef ORBAT_HAS_LAB
    case Page::Lab:
        return makeLabWorkspace(desk);
#endif
#ifdef ORBAT_HAS_PRINT
    case Page::Print:
        return makePrintWorkspace(desk);
#endif
#ifdef ORBAT_HAS_GAMES
    case Page::Games:
        return makeGamesWorkspace(desk);
#endif
    default:
        return new Workspace;
    }
}

Page pageFor(const Request& request) {
    using namespace request;
    if (const auto* open = std::get_if<OpenGame>(&request))
        return open->game->cards ? Page::Table : Page::Games;
    if (isOneOf<EditCard, EditSet, Transcribe>(request))
        return Page::Cards;
    if (isOneOf<PlayDeck, OpenSandbox, StartGuidedGame>(request))
        return Page::Table;
    if (isOneOf<AnalyseDeck, AnalyseCard>(request))
        return Page::Lab;
    if (isOneOf<PrintDeck, PrintSet, PrintCards>(request))
        return Page::Print;
    return Page::Decks;
}

} // namespace orbat
