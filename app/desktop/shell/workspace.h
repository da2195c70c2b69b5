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
    /// What Undo and Redo act on. Without one, they act on the history of cards.
    [[nodiscard]] virtual QUndoStack* undoStack() const { return nullptr; }
    /// Called before it is left and before the window closes: write pending edits and the layout. A failure is shown,
    /// and lets the user keep the window open.
    virtual Result<> saveWork() { return {}; }

Q_SIGNALS:
    void undoStackChanged();
};

} // namespace orbat
