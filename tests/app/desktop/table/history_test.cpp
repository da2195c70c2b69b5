#include "app/desktop/match/common/log_view.h"
#include "app/desktop/table/hoi/sandbox/place_card_dialog.h"
#include "app/desktop/table/hoi/sandbox/resources_dialog.h"
#include "core/lab/studies/pairing.h"
#include "tests/app/desktop/table/seated.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QMenu>
#include <QScrollBar>
#include <QSpinBox>
#include <QThreadPool>
#include <QTreeWidget>
#include <QUndoStack>

using namespace orbat;
using namespace orbat::hoi;
using namespace orbat::hoi::ui;

class HistoryTest : public QObject {
    Q_OBJECT

    static State now(const test::Seated& table) { return table.match().stateAt(table.match().position()); }

private Q_SLOTS:
    void undoTakesBackADecisionAndRedoBringsItBack() {
        test::Seated table;
        table.begin("standard");
        table.playUntil(Step::Armament);
        const State before = now(table);
        table.type(Qt::Key_D);
        const State after = now(table);
        QTest::keySequence(&table.field(), QKeySequence::Undo);
        QTRY_VERIFY(now(table) == before);
        QVERIFY(table.controller().canAct());
        table.page().undoStack()->redo();
        QTRY_VERIFY(now(table) == after);
    }

    void aLineOfTheLogRewindsAndPlayBranchesFromThere() {
        test::Seated table;
        table.begin("standard");
        table.playUntil(Step::Battle);
        table.trigger("show-log");
        const SavedGame old = table.match().record();
        auto* log = table.find<LogView>();
        const QModelIndex line = log->model()->index(log->model()->rowCount() / 2, 0);
        log->scrollTo(line);
        QTest::mouseClick(log->viewport(), Qt::LeftButton, {}, log->visualRect(line).center());
        table.wait();
        QCOMPARE(table.match().position(), table.match().log(0)[static_cast<std::size_t>(line.row())].position);
        QVERIFY(table.match().record() == old);
        QCOMPARE(table.find<QLabel>("table-badge")->text(), "Rewound");

        table.press("play-on");
        QVERIFY(table.match().length() < old.moves.size() && table.controller().canAct());
        QCOMPARE(log->model()->rowCount(), static_cast<int>(table.match().log(0).size()));
        table.press("other-branch");
        QVERIFY(table.match().record() == old);
    }

    void restartKeepsOrChangesTheShuffle() {
        test::Seated table;
        table.begin("goldfish");
        table.playUntil(Step::ReturnCards);
        const Hand dealt = table.view().hand();
        table.trigger("restart-same");
        table.playUntil(Step::ReturnCards);
        QVERIFY(table.view().hand() == dealt);
        table.trigger("restart-new");
        QVERIFY(table.match().record().seed != 7);
    }

    void aGameResumesAfterARestartAndReplaysBothWays() {
        test::Seated table;
        table.begin("standard");
        table.playUntil(Step::Battle);
        const State left = now(table);
        table.restart();
        table->showPage(Page::Table);
        QCOMPARE(table.page().findChild<QTreeWidget*>("saved-games")->topLevelItemCount(), 1);
        table.press("resume");
        QVERIFY(now(table) == left);

        table.trigger("leave");
        table.press("replay");
        QCOMPARE(table.match().position(), 0U);
        QVERIFY(!table.controller().canAct());
        table.trigger("step-forward");
        const std::size_t first = table.match().position();
        table.trigger("step-forward");
        QVERIFY(first > 0 && table.match().position() > first);
        table.trigger("step-back");
        QCOMPARE(table.match().position(), first);
        table.trigger("last");
        QVERIFY(now(table) == left);
    }

    void aGameSavesItselfWithoutBeingLeft() {
        test::Seated table;
        table.begin("goldfish");
        table.playUntil(Step::Armament);
        QTRY_COMPARE(test::must(table.session().library().games().all()).size(), 1U);
    }

    void aSandboxTakesAnyCardResourcesAndConditions() {
        test::Seated table;
        table.begin("goldfish", "start-sandbox");
        QCOMPARE(table.find<QLabel>("table-badge")->text(), "Sandbox");
        const std::size_t cards = table.match().game().cardCount();

        table.press("place-cards");
        auto* placing = table.find<PlaceCardDialog>();
        placing->findChild<QLineEdit*>()->setText("faction:axis type:tank");
        placing->findChild<QComboBox*>("zone")->setCurrentIndex(0);
        QTest::keyClick(placing->findChild<QLineEdit*>(), Qt::Key_Return);
        table.wait();
        QVERIFY(placing->isVisible());
        placing->reject();
        QCOMPARE(table.match().game().cardCount(), cards + 1);
        QCOMPARE(table.view().army(0).front.size(), 1);

        Q_EMIT table.tile([](const TableCard& card) {
                        return card.spot == Spot{Area::Front, 0};
                    })
            ->customContextMenuRequested({});
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu->actions())
            if (action->text() == "Damaged")
                action->trigger();
        table.wait();
        QCOMPARE(table.view().army(0).in(Condition::Damaged).size(), 1);

        table.press("edit-resources");
        table.find<ResourcesDialog>()->findChild<QSpinBox*>()->setValue(42);
        table.find<ResourcesDialog>()->accept();
        table.wait();
        QCOMPARE(table.view().assets(0).available.factory, 42);

        const State position = now(table);
        table.type(Qt::Key_D);
        QVERIFY(now(table) != position);
        table.trigger("restart-same");
        QVERIFY(now(table) == position);

        table.trigger("leave");
        QCOMPARE(table.find<QTreeWidget>("saved-games")->topLevelItem(0)->text(1), "Sandbox");
    }

    void botsPlayTheLabsGameAlsoAfterARewind() {
        test::Seated table;
        const std::vector<StoredDeck>& decks = table.session().decks();
        const lab::Pairing pairing = test::must(lab::Pairing::create(
            *table.session().catalogue(), table.session().format(standardFormat), {{decks[0].deck, decks[1].deck}}));
        const SavedGame fromLab = test::must(pairing.record(1, Progress()));
        QVERIFY(table.page().open(pairing.setup(1)));
        table.wait();
        QCOMPARE(table.match().record().moves, fromLab.moves);
        table.controller().seek(fromLab.moves.size() - 45);
        table.press("play-on");
        QCOMPARE(table.match().record().moves, fromLab.moves);
    }

    void theLogStaysAtItsEndWhenTheWindowIsResized() {
        test::Seated table;
        table.begin("standard");
        table.playUntil(Step::Respond);
        table.trigger("show-log");
        QScrollBar* bar = table.find<LogView>()->verticalScrollBar();
        const auto resizeBy = [&](int change) {
            const int before = bar->maximum();
            table->resize(table->width(), table->height() + change);
            QTRY_VERIFY(bar->maximum() != before);
        };
        for (const int change : {90, -90}) {
            resizeBy(change);
            QVERIFY(bar->value() > 0);
            QCOMPARE(bar->value(), bar->maximum());
        }
        bar->setValue(5);
        resizeBy(40);
        QCOMPARE(bar->value(), 5);
    }

    void aBotThatIsStillThinkingIsLeftBehind() {
        test::Seated table;
        QCOMPARE(table.find<QComboBox>("bot")->currentData(), static_cast<int>(PlayerKind::Expert));
        table.begin("search");
        QCOMPARE(table.match().player(1), PlayerKind::Search);
        table.playUntil(Step::Armament);
        QTest::mouseClick(table.find<QPushButton>("main"), Qt::LeftButton);
        QCoreApplication::processEvents();
        table.controller().seek(0);
        const std::size_t length = table.match().length();
        QThreadPool::globalInstance()->waitForDone();
        table.wait();
        QCOMPARE(table.match().position(), 0U);
        QCOMPARE(table.match().length(), length);
    }
};

ORBAT_TEST(HistoryTest)
#include "history_test.moc"
