#pragma once

#include "app/desktop/match/common/game_board.h"
#include "app/desktop/shell/desk.h"
#include "core/games/hoi/frames/frame_source.h"
#include "core/games/hoi/table/call.h"

#include <QDeadlineTimer>
#include <QTimer>

class QMenu;

namespace orbat {
class Banner;
}

namespace orbat::hoi::ui {

class CallPanel;
class CardTile;
class FieldWidget;
class LargeCard;
class Newsreel;
class PlayerPlate;
class BattleStrip;
class SandboxTools;
struct TableCard;

/// The table of Hearts of Iron. It draws from frames alone, and an `Aide` turns its inputs into actions.
class HoiBoard : public GameBoard {
    Q_OBJECT

public:
    HoiBoard(Desk& desk, CardImages& images, MatchController& controller, QWidget* parent = nullptr);

    void refresh() override;
    [[nodiscard]] QString seatName(Seat seat) const override;
    [[nodiscard]] bool wantsRoom() const override { return true; }
    [[nodiscard]] QString reasonForHint() const override;
    QWidget* makeReport() override;
    QList<QAction*> endActions() override;
    [[nodiscard]] QString outcomeDetail(const Outcome& outcome) const override;
    [[nodiscard]] QRect noteArea() const override;
    [[nodiscard]] bool canBeEdited() const override { return true; }

    [[nodiscard]] const Aide& aide() const { return *m_aides[m_viewer]; }
    /// Whether nothing more will happen until the user does something.
    [[nodiscard]] bool isAtRest() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    // hoi_board.cpp
    [[nodiscard]] const FrameSource& source() const;
    [[nodiscard]] const Game& game() const { return aide().sight().game(); }
    [[nodiscard]] Aide& ownAide() { return *m_aides[m_viewer]; }
    [[nodiscard]] Aide::Turn turnOf(Seat seat, const Frame& frame) const;
    void addOptions();
    void redraw(std::span<const Event> events = {});
    void showCall(const Choice* hinted);
    void arrangePanels();
    void enlarge(const CardTile* tile);
    void dispatch();

    // board_input.cpp
    void activate(CardTile* tile);
    void attempt(std::optional<Action> action, Serial serial = noSerial);
    /// Asks first if it would do harm.
    void decide(const Choice& choice);
    void carryOut(const Choice& choice);
    void changeHabits(const std::function<void(Habits&)>& change);
    void showMenu(CardTile* tile);
    void addHabits(QMenu& menu, const TableCard& card);
    void delegateStep();

    Desk& m_desk;
    CardImages& m_images;
    MatchController& m_controller;
    std::array<std::unique_ptr<Aide>, 2> m_aides; // By seat, for those that have been the viewer.
    Seat m_viewer = 0;
    std::size_t m_shown; // The position of the last frame.
    std::optional<Call> m_call;
    std::optional<Action> m_followedHint;
    std::vector<CardId> m_seenCards; // Shown by abilities since the player's last move.
    bool m_workByHand = false;       // Likewise, a card has come up whose text the players must carry out.
    QDeadlineTimer m_settling;       // Space is meant for the news that has just gone, and not for a new question.
    QTimer m_dispatching;

    Banner* m_lesson;
    SandboxTools* m_sandbox;
    FieldWidget* m_field;
    std::array<PlayerPlate*, 2> m_plates;
    BattleStrip* m_strip;
    CallPanel* m_callPanel;
    Newsreel* m_news;
    LargeCard* m_enlarged;
    QAction* m_delegate = nullptr;
    QAction* m_sideCards = nullptr;
    QAction* m_everyStop = nullptr;
};

} // namespace orbat::hoi::ui
