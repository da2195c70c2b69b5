#pragma once

#include <QUndoStack>

namespace orbat {

class MatchController;

/// Lets the window's Undo and Redo go from one of the user's decisions to the next. The match is the real history:
/// this stack holds at most one stand-in on either side of the position.
class MoveUndoStack : public QUndoStack {
    Q_OBJECT

public:
    explicit MoveUndoStack(QObject* parent = nullptr);
    ~MoveUndoStack() override;

    /// Null for no game.
    void follow(MatchController* controller);

private:
    void mirror();
    void step(int index);

    MatchController* m_controller = nullptr;
    int m_mirroredIndex = 0;
    bool m_mirroring = false;
};

} // namespace orbat
