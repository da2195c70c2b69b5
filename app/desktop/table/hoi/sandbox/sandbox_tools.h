#pragma once

#include "app/desktop/shell/desk.h"
#include "app/desktop/table/hoi/scene/scene.h"
#include "core/games/hoi/game.h"
#include "core/games/hoi/match/match.h"

#include <QWidget>

class QMenu;

namespace orbat {
class MatchController;
}

namespace orbat::hoi::ui {

/// The ways to edit a sandbox. Hidden in any other game.
class SandboxTools : public QWidget {
    Q_OBJECT

public:
    SandboxTools(Desk& desk, MatchController& controller, QWidget* parent = nullptr);

    void refresh();
    /// Adds what can be changed about a card to its menu.
    void addEdits(QMenu& menu, const TableCard& card);

private:
    [[nodiscard]] const CardMatch& match() const;
    [[nodiscard]] bool isActive() const;

    void chooseCards();
    bool place(const CardRef& card, Seat seat, Zone zone);
    void editResources();

    Desk& m_desk;
    MatchController& m_controller;
};

} // namespace orbat::hoi::ui
