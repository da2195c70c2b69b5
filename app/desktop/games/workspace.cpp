#include "app/desktop/games/workspace.h"

#include "app/desktop/games/battle/field_board.h"
#include "app/desktop/games/blitzkrieg/war_board.h"
#include "app/desktop/games/game_starter.h"
#include "app/desktop/games/posters.h"
#include "app/desktop/match/page/saved_games_list.h"
#include "app/desktop/match/page/table_page.h"
#include "core/games/battle/names.h"
#include "core/games/battle/table/rulebook.h"
#include "core/games/blitzkrieg/names.h"
#include "core/games/blitzkrieg/table/rulebook.h"

#include <QGridLayout>

namespace orbat {
namespace {

GameBoard* makeOtherBoard(MatchController& controller) {
    if (controller.match().record().game == battle::Game::id)
        return new battle::FieldBoard(controller);
    return new blitzkrieg::WarBoard(controller);
}

} // namespace

Workspace* makeGamesWorkspace(Desk& desk) {
    auto* page = new TablePage(desk, makeOtherBoard);
    const GameOffer war{blitzkrieg::Game::id,
                        blitzkrieg::Game::rulesVersion,
                        blitzkrieg::rulebook(),
                        GameStarter::tr("Board"),
                        {blitzkrieg::sideName(blitzkrieg::axis), blitzkrieg::sideName(blitzkrieg::allies)},
                        blitzkriegPoster};
    const GameOffer chaos{battle::Game::id,
                          battle::Game::rulesVersion,
                          battle::rulebook(),
                          GameStarter::tr("Scenario"),
                          {battle::sideName(battle::blue), battle::sideName(battle::red)},
                          battlePoster};

    auto* lobby = new QWidget;
    auto* layout = new QGridLayout(lobby);
    layout->setContentsMargins(12, 12, 12, 12);
    layout->setSpacing(12);
    auto* first = new GameStarter(desk, *page, war);
    layout->addWidget(first, 0, 0);
    layout->addWidget(new GameStarter(desk, *page, chaos), 0, 1);
    layout->addWidget(new SavedGamesList(desk, *page, {std::string(war.id), std::string(chaos.id)}), 1, 0, 1, 2);
    layout->setRowStretch(0, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    lobby->setFocusProxy(first);
    page->setLobby(lobby);
    return page;
}

} // namespace orbat
