#include "app/desktop/match/common/move_undo_stack.h"

#include "app/desktop/match/common/match_controller.h"

#include <QScopedValueRollback>

namespace orbat {

MoveUndoStack::MoveUndoStack(QObject* parent) : QUndoStack(parent) {
    connect(this, &QUndoStack::indexChanged, this, [this](int index) {
        // Later, because the stack cannot be rebuilt from inside its own undo.
        if (!m_mirroring)
            QMetaObject::invokeMethod(
                this, [this, index] { step(index); }, Qt::QueuedConnection);
    });
}

MoveUndoStack::~MoveUndoStack() {
    m_mirroring = true;
    clear();
    disconnect(this, nullptr, this, nullptr);
}

void MoveUndoStack::follow(MatchController* controller) {
    if (m_controller != nullptr)
        disconnect(m_controller, nullptr, this, nullptr);
    m_controller = controller;
    if (controller != nullptr)
        connect(controller, &MatchController::changed, this, &MoveUndoStack::mirror);
    mirror();
}

void MoveUndoStack::mirror() {
    const QScopedValueRollback mirroring(m_mirroring, true);
    const bool back = m_controller != nullptr && m_controller->match().previousDecision();
    const bool forward = m_controller != nullptr && m_controller->match().nextDecision();
    m_mirroredIndex = back ? 1 : 0;
    clear();
    for (const bool possible : {back, forward})
        if (possible)
            push(new QUndoCommand);
    setIndex(m_mirroredIndex);
}

void MoveUndoStack::step(int index) {
    if (m_controller == nullptr)
        return;
    const Match& match = m_controller->match();
    m_controller->seek(
        (index < m_mirroredIndex ? match.previousDecision() : match.nextDecision()).value_or(match.position()));
}

} // namespace orbat
