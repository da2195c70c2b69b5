#pragma once

#include "app/desktop/shell/desk.h"

#include <QWidget>

class QUndoStack;

namespace orbat {

/// One page of the window, made when it is first shown.
///
/// Its `actions()`, separators and submenus included, are its menu, and appear in the command palette.
class Workspace : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual void handle(const Request& /*request*/) {}
    /// What Undo and Redo act on. Without one, they are off.
    [[nodiscard]] virtual QUndoStack* undoStack() const { return nullptr; }
    /// Writes pending edits and the layout: before an undo, before it is left, before the library is read anew, and
    /// before the window closes or the program is ended.
    virtual Result<> saveWork() { return {}; }
    /// Whether it wants the room of the window's list of pages for now.
    [[nodiscard]] virtual bool hidesRail() const { return false; }
    /// Why some edits cannot be written yet. They last while the window does, so closing it asks first.
    [[nodiscard]] virtual Problems unfinishedWork() const { return {}; }

Q_SIGNALS:
    void railChanged();
    void undoStackChanged();
};

} // namespace orbat
