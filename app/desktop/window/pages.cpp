#include "app/desktop/window/pages.h"

#include "app/desktop/cards/workspace.h"
#include "app/desktop/decks/workspace.h"
#include "app/desktop/games/workspace.h"
#include "app/desktop/lab/workspace.h"
#include "app/desktop/print/workspace.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/table/workspace.h"
#include "core/engine/saved_game.h"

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

Workspace* makeWorkspace(Page page, Desk& desk) {
    switch (page) {
    case Page::Decks:
        return makeDecksWorkspace(desk);
    case Page::Cards:
        return makeCardsWorkspace(desk);
    case Page::Table:
        return makeTableWorkspace(desk);
    case Page::Lab:
        return makeLabWorkspace(desk);
    case Page::Print:
        return makePrintWorkspace(desk);
    case Page::Games:
        return makeGamesWorkspace(desk);
    }
    return nullptr;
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
