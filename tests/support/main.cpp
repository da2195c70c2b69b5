#include "app/common/fonts.h"
#include "tests/support/print_socket.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QLocale>
#include <QStandardPaths>

std::map<QString, orbat::test::TestFactory>& orbat::test::registry() {
    static std::map<QString, TestFactory> tests;
    return tests;
}

/// Usage: `test_folder [Class] [Qt Test's arguments]`. Without a class, all of them run.
int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("ORBAT_TEST_ON_SCREEN"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("ORBAT_LIBRARY");
    orbat::test::usePrivatePrintSocket();
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
#ifdef Q_OS_WIN
    orbat::installShippedFonts();
#endif
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));

    QStringList arguments = QApplication::arguments();
    const bool oneClass = arguments.size() > 1 && !arguments[1].startsWith('-');
    const QString wanted = oneClass ? arguments.takeAt(1) : QString();
    if (oneClass && !orbat::test::registry().contains(wanted)) {
        qCritical("There is no test class %s.", qPrintable(wanted));
        return 2;
    }

    int failures = 0;
    for (const auto& [name, make] : orbat::test::registry()) {
        if (!oneClass || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}
