#include "app/common/fonts.h"
#include "app/common/language.h"
#include "app/common/text.h"
#include "app/common/version.h"
#include "app/desktop/backups/library_recovery.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/style/theme.h"
#include "app/desktop/widgets/dialogs.h"
#include "app/desktop/window/last_save.h"
#include "app/desktop/window/library_banner.h"
#include "app/desktop/window/main_window.h"
#include "database/store/upkeep/backups.h"
#include "database/store/upkeep/restore.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QTimer>

namespace {

using namespace orbat;

constexpr int cannotStart = 2;

void describeArguments(QCommandLineParser& parser) {
    parser.setApplicationDescription(worded(msg("Main", "A workshop for Hearts of Iron: The Card Game")));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(
        {{"library", worded(msg("Cli", "The library; by default ORBAT_LIBRARY, or the one in your data folder")),
          "FILE", Library::defaultPath()},
         {"page", worded(msg("Main", "The page to start on")), "decks|cards|table|lab|print|games"},
         {"theme", worded(msg("Main", "The appearance, for this run")), "system|light|dark"},
         {"language", worded(msg("Main", "The language, for this run")), "en|de|es|fr|pl|ru"}});
    parser.addPositionalArgument("FILE", worded(msg("Main", "Decks, cards or games to open")), "[FILE...]");
}

/// Looks now and then every hour, as a window may stay open for days.
void backUpDaily(MainWindow& window) {
    const auto backUpInBackground = [&window] {
        runJob(
            &window, [library = window.desk().session.path()](Progress&) { return backUpIfDue(library); },
            [&window](const Result<>& made) {
                if (!made)
                    window.libraryBanner().showBackupFailure(made.error());
            });
    };
    auto* timer = new QTimer(&window);
    timer->callOnTimeout(&window, backUpInBackground);
    timer->start(std::chrono::hours(1));
    backUpInBackground();
}

/// Shows the window until the user quits. A change of language or a restored backup makes it anew.
int runWindows(const QCommandLineParser& parser, QSettings& settings) {
    const QString library = parser.value("library");
    QStringList files = parser.positionalArguments();
    Page page = parseWord<Page>(parser.value("page").toStdString()).value_or(Page::Decks);
    std::optional<Result<QString>> restored;
    for (;;) {
        std::optional<QString> reopenWith;
        {
            const std::unique_ptr<LibrarySession> session = openSessionOrRecover(library);
            if (!session)
                return cannotStart;
            MainWindow window(*session, settings);
            saveWhenEnded(window);
            QObject::connect(&window, &MainWindow::reopenWanted,
                             [&reopenWith](const QString& backup) { reopenWith = backup; });
            window.showPage(page);
            window.show();
            if (restored && succeeded(*restored, &window, worded(msg("Main", "The backup was not restored"))))
                window.libraryBanner().showRestored(**restored);
            if (!files.isEmpty())
                window.desk().navigator.go(request::OpenFiles{std::exchange(files, {})});
            backUpDaily(window);
            const int exit = QApplication::exec();
            if (!reopenWith)
                return exit;
            page = window.page();
        }
        restored = reopenWith->isEmpty() ? std::nullopt : std::optional(restoreBackup(library, *reopenWith));
        if (reopenWith->isEmpty())
            installLanguage(settings.value("window/language").toString());
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    nameApplication();
    installShippedFonts();
    QApplication::setApplicationDisplayName("Orbat");
    QApplication::setDesktopFileName("org.orbat.Orbat");
    QApplication::setWindowIcon(QIcon(":/resources/orbat.svg"));

    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "Orbat", "Orbat");
    installLanguage(settings.value("window/language", qEnvironmentVariable("ORBAT_LANGUAGE")).toString());
    QCommandLineParser parser;
    describeArguments(parser);
    parser.process(application);
    if (parser.isSet("language"))
        installLanguage(parser.value("language"));
    const QString theme = parser.isSet("theme") ? parser.value("theme") : settings.value("window/theme").toString();
    applyTheme(parseWord<ThemeChoice>(theme.toStdString()).value_or(ThemeChoice::System));
    return runWindows(parser, settings);
}
