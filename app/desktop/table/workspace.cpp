#include "app/desktop/table/workspace.h"

#include "app/desktop/match/page/table_page.h"
#include "app/desktop/table/hoi/hoi_board.h"
#include "app/desktop/table/hoi/lobby/lobby.h"

namespace orbat {
namespace {

class TableWorkspace final : public TablePage {
public:
    explicit TableWorkspace(Desk& desk)
        : TablePage(
              desk,
              [this, &desk](MatchController& controller) { return new hoi::ui::HoiBoard(desk, images(), controller); }),
          m_lobby(new hoi::ui::Lobby(desk, *this)) {
        setLobby(m_lobby);
    }

    void handle(const Request& request) override {
        if (const auto* play = std::get_if<request::PlayDeck>(&request))
            m_lobby->play(play->id);
        else if (const auto* sandbox = std::get_if<request::OpenSandbox>(&request))
            m_lobby->openSandbox(sandbox->card);
        else if (std::holds_alternative<request::StartGuidedGame>(request))
            m_lobby->startGuidedGame();
        else
            TablePage::handle(request);
    }

private:
    hoi::ui::Lobby* m_lobby;
};

} // namespace

Workspace* makeTableWorkspace(Desk& desk) {
    return new TableWorkspace(desk);
}

} // namespace orbat
