#pragma once

#include "app/desktop/match/common/game_board.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/table/hoi/scene/scene.h"
#include "core/games/hoi/match/match.h"

#include <QPointer>

namespace orbat {
class Banner;
}

namespace orbat::hoi::ui {

class CardTile;
class CardZoom;
class FieldWidget;
class PhaseTrack;
class PlayerPanel;
class PromptBar;
class SandboxTools;

/// The table of Hearts of Iron.
class HoiBoard : public GameBoard {
    Q_OBJECT

public:
    HoiBoard(Desk& desk, MatchController& controller, QWidget* parent = nullptr);

    void refresh() override;
    [[nodiscard]] QString seatName(Seat seat) const override;
    QWidget* makeOverlay();
    QWidget* makeReport() override;
    QList<QAction*> endActions() override;
    [[nodiscard]] QString outcomeDetail(const Outcome& outcome) const override;
    [[nodiscard]] QRect noteArea() const override;
    [[nodiscard]] bool canBeEdited() const override { return true; }

private:
    [[nodiscard]] const CardMatch& match() const;
    [[nodiscard]] const Game& game() const { return match().game(); }
    [[nodiscard]] View view() const { return m_frame.view(game()); }
    void warnOfIllegalDecks();
    void warnOfUnplayedCards();
    void refreshPrompt(const View& view, const Scene& scene, std::optional<Action> hint);
    void attempt(std::optional<Action> action);
    void activate(CardTile* tile);
    void showMenu(CardTile* tile);
    void zoomIn(const CardTile* tile);
    void delegateStep();

    Desk& m_desk;
    MatchController& m_controller;
    Frame m_frame;       // All that is drawn comes from this.
    std::size_t m_shown; // The position that `m_frame` shows.
    Banner* m_warning;
    Banner* m_byHand;
    Banner* m_lesson;
    FieldWidget* m_field;
    PlayerPanel* m_opponent;
    PlayerPanel* m_player;
    PhaseTrack* m_phases;
    PromptBar* m_prompt;
    SandboxTools* m_sandbox;
    QPointer<CardZoom> m_zoom;
};

} // namespace orbat::hoi::ui
