// From the start of the process to a painted window, on a generated library, and the memory that it then holds.
// Usage: startup_benchmark [CARDS]

#include "app/desktop/backups/library_recovery.h"
#include "tests/support/generated_cards.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>

namespace {

using namespace orbat;

/// Linux only; empty elsewhere.
QByteArray peakMemory() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.contains("VmHWM:") ? text.mid(text.indexOf("VmHWM:") + 6).split('\n').first().trimmed() : QByteArray();
}

int openWindow(const QString& library, const QElapsedTimer& clock) {
    applyTheme(ThemeChoice::Light);
    QSettings settings(library + ".ini", QSettings::IniFormat);
    const std::unique_ptr<LibrarySession> session = openSessionOrRecover(library);
    MainWindow window(*session, settings);
    window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;
    window.repaint();
    std::printf("usable after %lld ms, ", clock.elapsed());
    if (!QTest::qWaitFor([&] { return session->catalogueIsWhole(); }, 120'000))
        return 1;
    std::printf("all %zu cards after %lld ms, ", session->catalogue()->size(), clock.elapsed());
    QTest::qWait(3000); // For the search index and the card faces.
    std::printf("peak memory %s\n", peakMemory().constData());
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    QElapsedTimer clock;
    clock.start();
    if (!qEnvironmentVariableIsSet("ORBAT_TEST_ON_SCREEN"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) == "--open")
        return openWindow(arguments.value(2), clock);

    const test::ScratchLibrary scratch;
    test::must(scratch.library.cards().apply(
        test::generatedCards(*scratch.catalogue(), arguments.value(1, "100000").toInt())));
    for (int run = 0; run < 3; ++run) { // Each in a fresh process, so that making the cards does not count.
        if (QProcess::execute(QApplication::applicationFilePath(), {"--open", scratch.libraryPath()}) != 0)
            return 1;
    }
    return 0;
}
