#include "app/desktop/cards/cards_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace orbat {

CardsView::CardsView(QWidget* parent) : QWidget(parent) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (isAncestorOf(focused))
            focused->installEventFilter(this);
    });
}

CardsView::~CardsView() {
    qApp->disconnect(this);
}

bool CardsView::isRedo(const QKeyEvent& key) {
    return key.keyCombination() == (Qt::CTRL | Qt::Key_Y) || key.keyCombination() == (Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
}

bool CardsView::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const auto* line =
        watched->inherits("QAbstractSpinBox") ? watched->findChild<QLineEdit*>() : qobject_cast<QLineEdit*>(watched);
    return line != nullptr && ((key->matches(QKeySequence::Undo) && !line->isUndoAvailable()) ||
                               (isRedo(*key) && !line->isRedoAvailable()));
}

} // namespace orbat
