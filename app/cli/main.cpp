#include "app/cli/shell/program.h"
#include "app/cli/shell/standard_streams.h"
#include "app/common/fonts.h"
#include "app/common/language.h"
#include "app/common/version.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <iostream>

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false); // A thread that waits for a line then holds no lock that the exit needs.
    orbat::cli::useUtf8Streams();
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    // Painting cards needs fonts, and so a GUI application, but no display and none of the desktop's services.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QGuiApplication::setDesktopSettingsAware(false);
#endif
    QLoggingCategory::setFilterRules(
        "default.warning=false\nqt.*.warning=false"); // Standard error is for Orbat's own messages.
    const QGuiApplication application(argc, argv);
    orbat::nameApplication();
    orbat::installShippedFonts();
    orbat::installLanguage(qEnvironmentVariable("ORBAT_LANGUAGE"));

    orbat::cli::Console console(std::cin, std::cout, std::cerr, orbat::cli::errorStreamIsTerminal());
    return orbat::cli::runProgram(QGuiApplication::arguments().mid(1), console);
}
