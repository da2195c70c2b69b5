#include "app/desktop/window/last_save.h"

#include "app/common/text.h"
#include "app/desktop/window/main_window.h"

#include <QGuiApplication>
#include <QPointer>
#include <QSessionManager>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <array>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

namespace orbat {
namespace {

void saveWithoutAsking(MainWindow& window) {
    constexpr int lastPatienceMilliseconds = 20'000; // There is no later try, so it outwaits another program's import.
    const Library& library = window.desk().session.library();
    library.setPatience(lastPatienceMilliseconds);
    if (const Result<> saved = window.saveAllWork(); !saved)
        qWarning("%s", qUtf8Printable(worded(saved.error())));
    library.setPatience(LibrarySession::patienceMilliseconds);
}

#ifdef Q_OS_UNIX
/// Qt calls `exit` when the display goes away. A thread's own objects are the first that `exit` destroys.
struct SaveAtExit {
    QPointer<MainWindow> window;

    ~SaveAtExit() {
        if (window)
            saveWithoutAsking(*window);
    }
};

/// A signal handler may do next to nothing, and is given no context, so it writes to this pipe for the event loop.
const std::array<int, 2>& signalPipe() {
    static const std::array<int, 2> ends = [] {
        std::array made{-1, -1};
        if (pipe(made.data()) == 0) {
            for (const int end : made)
                fcntl(end, F_SETFD, FD_CLOEXEC);
        }
        return made;
    }();
    return ends;
}

void saveAndQuitOnSignals(MainWindow& window) {
    if (signalPipe()[0] < 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe()[0], QSocketNotifier::Read, &window);
    QObject::connect(notifier, &QSocketNotifier::activated, &window, [&window, notifier] {
        notifier->setEnabled(false);
        char byte = 0;
        std::ignore = read(signalPipe()[0], &byte, 1);
        saveWithoutAsking(window);
        QCoreApplication::exit(0);
    });
    // While there is no window, there is nothing to save and nobody to read the pipe.
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        const auto before = std::signal(number, [](int) { std::ignore = write(signalPipe()[1], "x", 1); });
        if (before == SIG_IGN) // As under nohup.
            std::signal(number, SIG_IGN);
        else
            QObject::connect(notifier, &QObject::destroyed, [number, before] { std::signal(number, before); });
    }
}
#endif

} // namespace

void saveWhenEnded(MainWindow& window) {
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &window, [&window] { saveWithoutAsking(window); });
#ifdef Q_OS_UNIX
    thread_local SaveAtExit atExit;
    atExit.window = &window;
    saveAndQuitOnSignals(window);
#endif
}

} // namespace orbat
