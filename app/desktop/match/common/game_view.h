#pragma once

#include "app/desktop/match/common/game_board.h"
#include "app/desktop/match/common/match_controller.h"

#include <QPointer>

class QStackedLayout;

namespace orbat {

class Banner;

/// One open game: its board or end screen, the log with its timeline, and a passing note on refusals and hints.
class GameView : public QWidget {
    Q_OBJECT

public:
    GameView(std::unique_ptr<MatchController> controller, const BoardFactory& makeBoard, QList<QAction*> waysOn,
             QWidget* parent = nullptr);
    ~GameView() override;

    [[nodiscard]] MatchController& controller() { return *m_controller; }
    [[nodiscard]] GameBoard& board() const { return *m_board; }
    /// The log and its timeline show anyway in a replay, and while the game is rewound.
    void setLogWanted(bool wanted);
    /// Puts a widget under the log.
    void addToSide(QWidget* widget);
    /// Once the game is over, chooses between the end screen and the last position.
    void showResult(bool shown);

Q_SIGNALS:
    void ruleRequested(const QString& number);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showRefusal(const Refusal& refusal);
    void showHint(const Move& move);
    void placeNote();

    std::unique_ptr<MatchController> m_controller;
    QList<QAction*> m_waysOn;
    GameBoard* m_board;
    QWidget* m_side;
    QStackedLayout* m_stack;
    QPointer<QWidget> m_end;
    Banner* m_note;
    QTimer m_noteTime;
    std::size_t m_position = 0;
    bool m_wasOver = false;
    bool m_logWanted = true;
};

} // namespace orbat
