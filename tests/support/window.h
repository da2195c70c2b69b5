#pragma once

#include "app/desktop/style/theme.h"
#include "app/desktop/window/main_window.h"
#include "tests/support/scratch_library.h"

#include <QSettings>
#include <QTest>

namespace orbat::test {

/// The real window at 1280 × 720, on a library and settings of its own.
class Window : public ScratchFolder {
public:
    Window() {
        applyTheme(ThemeChoice::Light);
        restart();
    }

    /// Closes the window as a user would, and opens a new one on the same files.
    void restart() {
        if (m_window)
            m_window->close();
        m_window.reset();
        m_session = std::make_unique<LibrarySession>(must(Library::open(libraryPath())));
        must(m_session->start());
        m_window = std::make_unique<MainWindow>(*m_session, m_settings);
        m_window->resize(1280, 720);
        m_window->show();
        m_window->activateWindow();
        if (!QTest::qWaitForWindowActive(m_window.get()))
            qFatal("The window did not appear.");
    }

    MainWindow* operator->() const { return m_window.get(); }
    [[nodiscard]] MainWindow& widget() const { return *m_window; }
    [[nodiscard]] LibrarySession& session() const { return *m_session; }
    void go(const Request& request) const { m_window->desk().navigator.go(request); }

    /// A widget or an action that must exist.
    template <class T>
    [[nodiscard]] T* find(const QString& objectName = {}) const {
        T* found = m_window->findChild<T*>(objectName);
        if (found == nullptr)
            qFatal("The window has no %s named \"%s\".", T::staticMetaObject.className(), qPrintable(objectName));
        return found;
    }

private:
    QSettings m_settings{path("settings.ini"), QSettings::IniFormat};
    std::unique_ptr<LibrarySession> m_session;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace orbat::test
