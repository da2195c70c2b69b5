#pragma once

#include "core/games/hoi/game.h"

#include <QWidget>

namespace orbat::hoi::ui {

/// The banners over a game whose decks are illegal, or whose cards have text that Orbat does not play.
class TableNotices : public QWidget {
    Q_OBJECT

public:
    /// `byHand` if the players can edit the position.
    TableNotices(const Game& game, bool byHand, QWidget* parent = nullptr);

private:
    void addNotice(const QString& name, const QString& text);
};

} // namespace orbat::hoi::ui
