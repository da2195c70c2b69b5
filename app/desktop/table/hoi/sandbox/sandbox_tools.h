#pragma once

#include "app/desktop/shell/desk.h"
#include "app/desktop/table/hoi/scene/scene.h"
#include "core/games/hoi/frames/frame_source.h"
#include "core/games/hoi/game.h"

#include <QWidget>

class QMenu;

namespace orbat {
class MatchController;
}

namespace orbat::hoi::ui {

/// The ways to edit a sandbox, or a game with sentences that players carry out by hand. Hidden in any other game.
class SandboxTools : public QWidget {
    Q_OBJECT

public:
    SandboxTools(Desk& desk, MatchController& controller, QWidget* parent = nullptr);

    void refresh();
    /// Adds what can be changed about a card to its menu.
    void addEdits(QMenu& menu, const TableCard& card);

private:
    [[nodiscard]] const FrameSource& source() const;
    [[nodiscard]] const Game& game() const { return *source().sharedGame(); }
    [[nodiscard]] bool isActive() const;

    /// The edits are made in turn, up to the first that is refused.
    void addEdit(QMenu& menu, const QString& text, std::vector<Edit> edits);
    void fillCardsMenu(QMenu& menu);
    void chooseCards();
    bool place(const CardRef& card, Seat seat, Zone zone);
    void editResources();

    Desk& m_desk;
    MatchController& m_controller;
};

} // namespace orbat::hoi::ui
