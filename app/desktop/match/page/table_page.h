#pragma once

#include "app/desktop/match/common/game_board.h"
#include "app/desktop/match/common/match_controller.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/shell/workspace.h"
#include "app/friends/sides.h"

#include <QPointer>

class QLabel;
class QMenu;
class QStackedLayout;
class QToolBar;

namespace orbat {

class Autosave;
class FriendTools;
class GameView;
class MoveUndoStack;
class RulesPage;

/// A seed for a game that nobody has played.
std::uint64_t freshSeed();

/// A workspace that shows a lobby, or one open game with all that every game has: log, rewind, hints, rules, restart,
/// autosave, replays and the end screen.
class TablePage : public Workspace {
    Q_OBJECT

public:
    using Mode = MatchController::Mode;

    TablePage(Desk& desk, BoardFactory makeBoard, QWidget* parent = nullptr);

    /// What is shown while no game is open: the ways to start one, and a `SavedGamesList`.
    void setLobby(QWidget* lobby);
    /// Starts, resumes or replays a game. If that fails, it says why and returns false.
    bool open(const SavedGame& game, Mode mode = Mode::Play);
    bool openStored(const StoredGame& stored, Mode mode);
    /// Opens the dialog to host a game with a friend, or to join one.
    void meetFriend(Seat seat, DeckId deck);
    void showLobby();
    void showRules(std::string_view game, const QString& number = {});
    /// Null in the lobby.
    [[nodiscard]] MatchController* controller() const;

    void handle(const Request& request) override;
    [[nodiscard]] QUndoStack* undoStack() const override;
    Result<> saveWork() override;
    [[nodiscard]] bool hidesRail() const override;

protected:
    [[nodiscard]] Desk& desk() const { return m_desk; }
    /// What the board of the open game draws its cards with.
    [[nodiscard]] CardImages& images() const;

private:
    void addGameActions();
    void addRestartActions();
    void addOptionActions();
    void addFoldingActions();
    QAction* makePaceMenu();
    [[nodiscard]] Pace pace() const;
    void applyFolding();
    QAction* addGameAction(const QString& name, const QString& iconName, const QString& text, const QKeySequence& keys,
                           const std::function<void()>& act);
    void refreshActions();
    bool showGame(const SavedGame& game, Mode mode, StoredGame stored);
    void showView(std::unique_ptr<MatchController> game, const QList<QAction*>& waysOn);
    bool resumeWithFriend(const StoredGame& stored, const QByteArray& document);
    bool sitDownWith(friends::FriendGamePtr game);
    void showFriendsMatch();
    bool closeGame();
    void closeView();
    void restart(bool sameSeed);
    void concede();
    void exportGame();
    void keepCopy();
    [[nodiscard]] QString title() const;

    Desk& m_desk;
    BoardFactory m_makeBoard;
    QStackedLayout* m_stack;
    QWidget* m_gamePage;
    QToolBar* m_tools;
    QMenu* m_more = nullptr;
    QLabel* m_title;
    QLabel* m_badge;
    MoveUndoStack* m_undo;
    QPointer<GameView> m_view;
    QPointer<Autosave> m_autosave;
    QPointer<FriendTools> m_friend;
    QPointer<RulesPage> m_rules;
    std::string m_rulesGame;
    QList<QAction*> m_gameActions;
    QList<QAction*> m_waysOn;
    QList<QAction*> m_assistance; // What a game with a friend lacks until it is over.
    QList<QAction*> m_restarts;   // What it lacks even then.
    QAction* m_friendSlot = nullptr;
    QAction* m_badgeSlot = nullptr;
    QAction* m_hint = nullptr;
    QAction* m_concede = nullptr;
    QAction* m_result = nullptr;
    QAction* m_sandbox = nullptr;
    QAction* m_turnTable = nullptr;
    QAction* m_showRail = nullptr;
    QAction* m_showLog = nullptr;
};

} // namespace orbat
