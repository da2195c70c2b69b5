#include "app/cli/shell/program.h"
#include "app/common/language.h"
#include "app/common/version.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace {

bool errorStreamIsTerminal() {
#ifdef Q_OS_WIN
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

} // namespace

int main(int argc, char** argv) {
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#elif !defined(Q_OS_MACOS)
    // Painting cards needs fonts, and so a GUI application, but no display and none of the desktop's services.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
#endif
    QLoggingCategory::setFilterRules(
        "default.warning=false\nqt.*.warning=false"); // Standard error is for Orbat's own messages.
    const QGuiApplication application(argc, argv);
    orbat::nameApplication();
    orbat::installLanguage(qEnvironmentVariable("ORBAT_LANGUAGE"));

    std::ios::sync_with_stdio(false); // A thread that waits for a line then holds no lock that the exit needs.
    orbat::cli::Console console(std::cin, std::cout, std::cerr, errorStreamIsTerminal());
    return orbat::cli::runProgram(QGuiApplication::arguments().mid(1), console);
}
