#include "app/desktop/backups/backups_dialog.h"
#include "app/desktop/help/command_palette.h"
#include "app/desktop/jobs/job_bar.h"
#include "tests/support/test.h"
#include "tests/support/window.h"

#include <QAction>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

using namespace orbat;
using test::must;

class WindowTest : public QObject {
    Q_OBJECT

    static bool workUntilCancelled(Progress& progress) {
        while (!progress.cancelled())
            QThread::msleep(1);
        return true;
    }

private Q_SLOTS:
    void everyPageOpensByKeyboardAndFitsASmallScreen() {
        const test::Window window;
        for (const Page page : allOf<Page>()) {
            QTest::keyClick(&window.widget(), static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(page)),
                            Qt::ControlModifier);
            QVERIFY(window->page() == page);
            QCoreApplication::processEvents();
            QVERIFY2(window->minimumSizeHint().width() <= 1280 && window->minimumSizeHint().height() <= 690,
                     spell(page).data());
        }
    }

    void longTextsFoldNoButtonOfTheCardsPageAway() {
        const test::Window window;
        window->showPage(Page::Cards);
        auto* bar = window.find<QToolBar>("cardTools");
        const auto buttons = [&](Qt::ToolButtonStyle style) {
            return std::ranges::count_if(bar->actions(), [&](QAction* action) {
                const auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
                return button && button->isVisible() && button->toolButtonStyle() == style;
            });
        };
        QCoreApplication::processEvents();
        const auto all = buttons(Qt::ToolButtonTextBesideIcon);
        QCOMPARE(all, bar->actions().size() - 1); // One is a separator.
        for (QAction* action : bar->actions())
            action->setText(action->text() + " en français");
        window->resize(1270, 720);
        QTRY_VERIFY(buttons(Qt::ToolButtonIconOnly) > 0);
        QTRY_COMPARE(buttons(Qt::ToolButtonIconOnly) + buttons(Qt::ToolButtonTextBesideIcon), all);
    }

    void noticesAnotherProgramsChanges() {
        const test::Window window;
        const Library other = must(Library::open(window.libraryPath()));
        must(other.cards().apply({.sets = {{.id = "new", .name = "New"}},
                                  .cards = {{.set = "new", .id = "a", .name = "A", .types = {UnitType::Tank}}}}));
        const DeckId id = must(other.decks().add({.name = "From outside", .main = {{"A", {"new", "a"}, 1}}}));
        QTRY_VERIFY_WITH_TIMEOUT(window.session().findDeck(id) != nullptr, 30'000);
        QVERIFY(window.session().catalogue()->find({"new", "a"}) != nullptr);
    }

    void aLargeLibraryLoadsAndUndoesInTheBackground() {
        const test::ScratchLibrary scratch;
        CardChanges changes{.sets = {{.id = "large", .name = "Large"}}};
        for (int i = 0; i < 4000; ++i)
            changes.cards.push_back(
                {.set = "large", .id = std::to_string(i), .name = "Tank", .types = {UnitType::Tank}});
        must(scratch.library.cards().apply(changes));
        LibrarySession session(must(Library::open(scratch.libraryPath())));
        VERIFY_OK(session.start());
        QVERIFY(!session.catalogueIsWhole() && !session.decks().empty());
        QTRY_VERIFY_WITH_TIMEOUT(session.catalogueIsWhole(), 30'000);
        QCOMPARE(std::ssize(session.catalogue()->cards()), must(scratch.library.cards().count()));

        CardUndoStack undo(session);
        undo.record({.removedSets = {"large"}}, "Import");
        undo.undo();
        QTRY_VERIFY_WITH_TIMEOUT(session.catalogue()->findSet("large") == nullptr, 30'000);
        undo.redo();
        QTRY_COMPARE_WITH_TIMEOUT(session.catalogue()->cardsOf("large").size(), 4000U, 30'000);
    }

    void mergedCardEditsUndoAsOne() {
        const test::Window window;
        CardUndoStack& undo = window->desk().cardUndo;
        Card card = *window.session().catalogue()->find({"starter", "factory"});
        for (const char* name : {"W", "Works"}) {
            card.name = name;
            VERIFY_OK(undo.apply({.cards = {card}}, "Rename", "name"));
        }
        undo.undo();
        QCOMPARE(window.session().catalogue()->find(card.ref())->name, "Factory");
        undo.redo();
        QCOMPARE(window.session().catalogue()->find(card.ref())->name, "Works");
    }

    void undoingACardEditKeepsWhatAnotherProgramChangedSince() {
        const test::Window window;
        CardUndoStack& undo = window->desk().cardUndo;
        Card card = *window.session().catalogue()->find({"starter", "factory"});
        card.name = "Works";
        VERIFY_OK(undo.apply({.cards = {card}}, "Rename"));
        card.flavor = "From outside";
        must(must(Library::open(window.libraryPath())).cards().apply({.cards = {card}}));
        undo.undo();
        QCOMPARE(window.session().catalogue()->find(card.ref())->name, "Factory");
        QCOMPARE(window.session().catalogue()->find(card.ref())->flavor, "From outside");
        undo.redo();
        QCOMPARE(*window.session().catalogue()->find(card.ref()), card);
    }

    void undoReachesCardsOnlyFromTheirOwnPageAndShowsTheirNames() {
        const test::Window window;
        CardUndoStack& undo = window->desk().cardUndo;
        VERIFY_OK(undo.apply({.sets = {{.id = "new", .name = "New"}}}, "R&D"));
        for (const Page page : {Page::Print, Page::Table, Page::Cards}) {
            window->showPage(page);
            QTest::keyClick(&window.widget(), Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(undo.index(), page == Page::Cards ? 0 : 1);
        }
        QStringList texts;
        for (const QAction* action : window->findChildren<QAction*>())
            texts << action->text();
        QVERIFY(texts.contains("Redo R&&D") && texts.contains("&Cards"));
    }

    void aFailedUndoCanBeTriedAgain() {
        const test::Window window;
        CardUndoStack& undo = window->desk().cardUndo;
        int attempts = 0;
        const auto failOnce = [&attempts](const Library&) {
            return ++attempts == 1 ? Result<>(cancelledFailure()) : Result<>();
        };
        undo.record(must(window.session().library().cards().apply({.sets = {{.id = "new", .name = "New"}}})), "Add",
                    {failOnce, failOnce});
        window.session().refresh();
        undo.undo();
        QTRY_COMPARE(undo.index(), 1);
        QVERIFY(window.session().catalogue()->findSet("new") != nullptr);
        undo.undo();
        QVERIFY(window.session().catalogue()->findSet("new") == nullptr);
        QCOMPARE(attempts, 2);
    }

    void thePaletteRunsWhatIsTyped() {
        const test::Window window;
        QTest::keyClick(&window.widget(), Qt::Key_K, Qt::ControlModifier);
        auto* input = window.find<CommandPalette>()->findChild<QLineEdit*>();
        QTest::keyClicks(input, "other VIEW");
        QTest::keyClick(input, Qt::Key_Return);
        QTRY_VERIFY(window->page() == Page::Games);
    }

    void cancelReachesAJobAndAnAbandonedOneSaysNothing() {
        JobBar bar;
        int results = 0;
        const QPointer<Job> abandoned = runJob(&bar, workUntilCancelled, [&results](bool) { results += 10; });
        abandoned->abandon();
        bar.follow(runJob(&bar, workUntilCancelled, [&results](bool) { ++results; }), "Working");
        QTest::mouseClick(bar.findChild<QPushButton*>("cancelJob"), Qt::LeftButton);
        QTRY_VERIFY(bar.isHidden() && abandoned.isNull());
        QCOMPARE(results, 1);
    }

    void backsUpAndAsksToRestore() {
        const test::Window window;
        const QSignalSpy reopening(&window.widget(), &MainWindow::reopenWanted);
        window.find<QAction>("backups")->trigger();
        QTest::mouseClick(window.find<QPushButton>("backUpNow"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(window.find<QPushButton>("restoreBackup")->isEnabled(), 30'000);
        QTimer::singleShot(0, [&window] {
            for (QPushButton* button : window.find<QDialog>("confirmation")->findChildren<QPushButton*>()) {
                if (button->text() == "Restore")
                    button->click();
            }
        });
        QTest::mouseClick(window.find<QPushButton>("restoreBackup"), Qt::LeftButton);
        QCOMPARE(reopening.size(), 1);
        QCOMPARE(reopening[0][0].toString(), listBackups(window.libraryPath()).at(0).path);
    }
};

ORBAT_TEST(WindowTest)
#include "window_test.moc"
