#pragma once

#include <QWidget>

namespace orbat {

class GameBoard;
class MatchController;

/// The result of a finished game, the board's report on it, and the ways to go on.
class EndScreen : public QWidget {
    Q_OBJECT

public:
    EndScreen(const MatchController& controller, GameBoard& board, const QList<QAction*>& waysOn,
              QWidget* parent = nullptr);
};

} // namespace orbat
