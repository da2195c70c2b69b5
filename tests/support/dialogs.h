#pragma once

#include "tests/support/window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTimer>

#include <functional>

namespace orbat::test {

using DialogAnswer = std::function<void(QDialog&)>;

/// Offscreen, nothing gives the window its focus back after a dialog.
inline void regainFocus(const Window& window) {
    window->activateWindow();
    if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == &window.widget(); }))
        qFatal("The window did not come back.");
}

/// Runs `open`, and lets `answer` work the dialog that it shows.
inline void withDialog(const Window& window, const std::function<void()>& open, const DialogAnswer& answer) {
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeWindow());
        if (dialog == nullptr)
            return;
        watch.stop();
        answer(*dialog);
        if (dialog->isVisible())
            dialog->reject();
    });
    watch.start(1);
    open();
    if (watch.isActive())
        qFatal("No dialog appeared.");
    regainFocus(window);
}

/// Says yes to a confirmation.
inline void goAhead(QDialog& dialog) {
    const auto& box = dynamic_cast<QMessageBox&>(dialog);
    for (QAbstractButton* button : box.buttons()) {
        if (box.buttonRole(button) == QMessageBox::AcceptRole)
            button->click();
    }
}

} // namespace orbat::test
